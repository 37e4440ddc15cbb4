import assert from "node:assert/strict";
import { allPages, clipboard, phone, press, testOn, visit } from "./browser.js";

testOn(
  "every page fits a phone, folds open, with its images loaded",
  "index.html",
  async (page) => {
    for (const name of allPages) {
      await visit(page, name);
      const found = await page.evaluate(() => {
        for (const fold of document.querySelectorAll("details")) fold.open = true;
        const broken = [...document.images].filter((image) => image.naturalWidth === 0);
        return { width: document.documentElement.scrollWidth, broken: broken.length };
      });
      assert.deepEqual(found, { width: 390, broken: 0 }, name);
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
  for (let step = 1; step <= 6; ++step) {
    await visit(page, `step${step}.html`);
    assert.equal(await page.locator("details details, details h2, details h3").count(), 0);
    assert.equal(await page.locator("details:not(:has(p:not(:empty), .fragment))").count(), 0);
  }
});

testOn("search finds prose, and the keyboard follows it", "index.html", async (page) => {
  await page.keyboard.press("/");
  await page.keyboard.type("Office CAKE");
  assert.equal(await page.locator("#results mark").first().textContent(), "office cake");
  await page.getByRole("searchbox").fill("sledgehammer");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.waitForURL(/step6\.html#challenge-fewest_walls$/);
});

testOn("search keeps what is typed as text", "index.html", async (page) => {
  await page.getByRole("searchbox").fill("<i>zzz(");
  assert.equal(await page.locator("#results").textContent(), "Nothing matches “<i>zzz(”.");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("#results").isVisible(), false);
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
    await page.getByText("Menu", { exact: true }).tap();
    await page.locator("#sidebar").getByText("Step 6: Grids").tap();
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
