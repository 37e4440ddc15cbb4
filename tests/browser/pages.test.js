import assert from "node:assert/strict";
import { allPages, clipboard, pagesWithExercises, phone, press, testOn, visit } from "./browser.js";

testOn(
  "every page fits a phone, folds open, with its images loaded",
  "index.html",
  async (page) => {
    for (const name of allPages) {
      await visit(page, name);
      const found = await page.evaluate(() => {
        for (const fold of document.querySelectorAll("details")) fold.open = true;
        const broken = [...document.images].filter((image) => image.naturalWidth === 0);
        const { scrollWidth, clientWidth } = document.documentElement;
        return { tooWideBy: scrollWidth - clientWidth, broken: broken.length };
      });
      assert.deepEqual(found, { tooWideBy: 0, broken: 0 }, name);
    }
  },
  phone,
);

testOn("hints unfold one at a time, and hide all that they hold", "step2.html", async (page) => {
  const keyLine = page.locator(".line", { hasText: "graph[b].push_back(a);" });
  const nudge = page.getByText("In how many people's lists");
  assert.equal(await nudge.isVisible(), false);
  await page.getByText("Hint 1: a nudge").first().click();
  assert.deepEqual([await nudge.isVisible(), await keyLine.isVisible()], [true, false]);
  await page.getByText("Hint 3: the key lines").first().press("Enter");
  assert.equal(await keyLine.isVisible(), true);
  for (const lesson of pagesWithExercises) {
    await visit(page, lesson);
    assert.equal(await page.locator("details details, details h2, details h3").count(), 0);
    assert.equal(await page.locator("details:not(:has(p:not(:empty), .fragment))").count(), 0);
  }
});

testOn("a copy button copies the code as it is laid out", "step1.html", async (page) => {
  const listing = page.locator(".listing", { hasText: "while (!queue.empty())" }).first();
  await listing.getByRole("button").click();
  await listing.getByText("Copied").waitFor();
  assert.match(
    await clipboard(page),
    /^while \(!queue\.empty\(\)\) \{\n {4}const int current.*\n}\n$/s,
  );
});

testOn("a listing selected by hand is copied without its button", "step1.html", async (page) => {
  const listing = page.locator(".listing").first();
  await listing.evaluate((element) => {
    const after = /** @type {Element} */ (element.nextElementSibling);
    getSelection()?.setBaseAndExtent(element, 0, after, after.childNodes.length);
  });
  await page.keyboard.press("ControlOrMeta+c");
  const copied = await clipboard(page);
  assert.match(copied, /const int root = 0;/);
  assert.doesNotMatch(copied, /Copy/);
});

testOn(
  "on a phone, cases are whole, and a wide table keeps its row names",
  "index.html",
  async (page) => {
    for (const lesson of pagesWithExercises) {
      await visit(page, lesson);
      const hidden = await page
        .locator("pre.case")
        .evaluateAll((cases) => cases.map((one) => one.scrollWidth - one.clientWidth));
      assert.deepEqual(new Set(hidden), new Set([0]), lesson);
    }
    await visit(page, "measurements.html");
    const table = page.locator("table", { hasText: "Reading the grid once" });
    const name = table.getByText("LEMON", { exact: true });
    const before = await name.boundingBox();
    assert.ok((await table.evaluate((one) => (one.scrollBy(999, 0), one.scrollLeft))) > 100);
    assert.equal((await name.boundingBox())?.x, before?.x);
  },
  phone,
);

testOn(
  "the theme follows the system, and then the reader's choice",
  "step1.html",
  async (page) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await background(), "rgb(19, 22, 28)");
    await press(page, "Dark");
    await visit(page, "step2.html");
    assert.equal(await background(), "rgb(255, 255, 255)");
  },
  { colorScheme: "dark" },
);

testOn(
  "next, previous and the phone's menu lead through the steps",
  "step1.html",
  async (page) => {
    await page.locator("[rel=next]").click();
    await page.waitForURL(/step2\.html$/);
    assert.equal(await page.locator("[rel=prev]").getAttribute("href"), "step1.html");
    assert.equal(await page.locator("#sidebar").isVisible(), false);
    await page.getByText("Menu", { exact: true }).click();
    await page.locator("#sidebar").getByText("Step 6: Grids").click();
    await page.waitForURL(/step6\.html$/);
  },
  phone,
);

testOn(
  "without scripts, figures stand in and the sidebar is there",
  "step6.html",
  async (page) => {
    for (const selector of [".stepper img", ".playground img", "#sidebar"]) {
      assert.equal(await page.locator(selector).isVisible(), true, selector);
    }
    assert.equal(await page.locator("#search").isVisible(), false);
  },
  { ...phone, javaScriptEnabled: false },
);
