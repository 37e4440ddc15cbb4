import assert from "node:assert/strict";
import { isInView, pagesWithExercises, testOn, visit } from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */

/** Follows a link of the row under a heading, and waits for the next page.
 * @param {Page} page @param {string} above a selector @param {string} label @param {RegExp} to */
async function follow(page, above, label, to) {
  await page.locator(`${above} + .related`).getByText(label).click();
  await page.waitForURL(to);
}

testOn("an exercise and its contract are one click apart", "step2.html", async (page) => {
  await follow(page, "#count_groups", "Contract", /contracts2/);
  assert.ok(await isInView(page.locator("h2#count_groups")));
  await follow(page, "#count_groups", "Back to the lesson", /step2/);
  assert.ok(await isInView(page.locator("h3#count_groups")));
});

testOn("every exercise has its row of links", "index.html", async (page) => {
  for (const lesson of pagesWithExercises) {
    await visit(page, lesson);
    const exercises = await page.getByText("Hint 1: a nudge").count();
    assert.ok(exercises > 0, lesson);
    assert.equal(await page.locator(".related a").count(), 3 * exercises, lesson);
  }
});

testOn("a walk-through hides its answer until asked", "group__contracts6.html", async (page) => {
  await follow(page, "#fewest_walls", "Walk-through", /walkthrough_fewest_walls/);
  const shown = () => page.locator("main").innerText();
  assert.doesNotMatch(await shown(), /deque|push_front/);
  await page.getByText("Show the answer").click();
  assert.match(await shown(), /push_front/);
  await page.getByText("Back to the lesson").last().click();
  await page.waitForURL(/step6/);
  assert.ok(await isInView(page.locator("#challenge-fewest_walls")));
});

testOn("Back returns to the same place, with the same hints open", "step2.html", async (page) => {
  for (const hint of await page.getByText("Hint 2: the plan").all()) await hint.click();
  const link = page.locator("a[href='walkthrough_count_groups.html']").last();
  await link.evaluate((one) => one.scrollIntoView({ block: "center" }));
  const place = await page.evaluate(() => scrollY);
  await link.click();
  await page.waitForURL(/walkthrough/);
  await page.evaluate(() => history.back());
  await page.waitForFunction((y) => Math.abs(scrollY - y) < 2, place);
  assert.equal(await page.locator("details[open]").count(), 4);
});

testOn("a mistake is found by exercise, and by symptom", "step2.html", async (page) => {
  await follow(page, "#count_groups", "Common mistakes", /mistakes/);
  assert.ok(await isInView(page.locator("details[open] a", { hasText: "A vertex on its own" })));
  await page.locator("summary", { hasText: "It never ends" }).click();
  await page.locator("details[open] a", { hasText: "The queue is never popped" }).click();
  assert.ok(await isInView(page.locator("h3", { hasText: "The queue is never popped" })));
});

testOn("an address that has moved leads to its subject", "index.html", async (page) => {
  await visit(page, "practice.html#keys_and_doors");
  await page.waitForURL(/practice_2_states\.html#keys_and_doors$/);
});

testOn("a contract shows the rules that its step shares", "index.html", async (page) => {
  await visit(page, "group__contracts2.html#count_groups");
  assert.match(await page.locator("details[open]").innerText(), /Edges go both ways/);
});
