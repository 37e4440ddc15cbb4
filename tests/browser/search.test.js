import assert from "node:assert/strict";
import { phone, testOn } from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */

/** The addresses of the results. @param {Page} page @param {string} query */
async function results(page, query) {
  await page.getByRole("searchbox").fill(query);
  return page
    .locator("#results a")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href") ?? ""));
}

/** @type {[string, RegExp][]} each kind of query, and where its first result must lead */
const QUERIES = [
  // Symptoms, in a learner's words.
  ["segfault", /#it-crashes/],
  ["infinite loop", /#it-never-ends$/],
  ["off by one", /#the-number-is-wrong$/],
  ["stack overflow", /#(deep_recursion|huge_local_array)$/],
  ["one too large", /#one_too_many$/],
  ["expected 12 but got 11", /#one_too_few$/],
  ["my path comes out reversed", /#route_backwards$/],
  // In a compiler's, a sanitizer's and a judge's.
  ["a.cpp:9:1: warning: control reaches end of non-void function", /#missing_return$/],
  ["error: 'queue' is not a member of 'std'", /^messages.html#a-name/],
  ["ERROR: AddressSanitizer: heap-use-after-free on address 0x6020", /#dangling_reference$/],
  ["TLE with many sources", /#search_per_source$/],
  // Things to learn or look up.
  ["what is an adjacency list", /^(step2|summary).html/],
  ["How do I print the path", /^(step3|program).html/],
  ["visited array", /^step2.html/],
  ["ctest", /^(commands.html#.*ctest|step1.html#your-turn)/],
  ["how do I add my own test", /^step1.html#read-a-test/],
  ["macOS", /^setup.html#macos$/],
  ["count_groups", /#count_groups$/],
  ["A*", /^next.html/],
  // Slips, and words half typed.
  ["dijsktra", /^next.html#.*dijkstra/],
  ["pseudoc", /^exam.html/],
];

testOn("the first result answers the query", "index.html", async (page) => {
  for (const [query, wanted] of QUERIES) {
    assert.match((await results(page, query))[0], wanted, query);
  }
});

testOn("spellings and forms of a word find the same", "index.html", async (page) => {
  for (const [one, other] of [
    ["neighbor", "neighbours"],
    ["uninitialized", "uninitialised"],
    ["popping vertices", "popped vertex"],
  ]) {
    const found = await results(page, one);
    assert.ok(found.length > 3, one);
    assert.deepEqual(await results(page, other), found);
  }
});

testOn("matches are marked, and the keyboard follows a result", "index.html", async (page) => {
  await page.keyboard.press("/");
  await page.keyboard.type("Office CAKE");
  const marks = page.locator("#results a").first().locator("mark");
  assert.deepEqual(await marks.allTextContents(), ["office", "cake"]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.waitForURL(/step4\.html$/);
});

testOn("a query that finds nothing stays text, and has a way on", "index.html", async (page) => {
  assert.equal((await results(page, "<qq>zzz("))[0], "mistakes.html#find-your-mistake");
  assert.match((await page.locator("#results p").textContent()) ?? "", /“<qq>zzz\(”/);
  for (const address of await results(page, "???")) {
    await page.goto(new URL(address, page.url()).href);
    assert.equal(await page.locator(":target").count(), Number(address.includes("#")), address);
  }
  await results(page, "queue");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("#results").isVisible(), false);
});

testOn("an excerpt gives away no folded answer", "index.html", async (page) => {
  assert.ok(
    (await results(page, "entry stays at -1 so Ana and Ben get")).includes("step2.html#questions"),
  );
  assert.doesNotMatch((await page.locator("#results").textContent()) ?? "", /Your entry stays/);
});

testOn(
  "on a phone, a search closes the menu",
  "step2.html",
  async (page) => {
    await page.getByRole("link", { name: "Menu" }).click();
    await results(page, "adjacency lists");
    assert.equal(await page.locator("#sidebar.open").count(), 0);
  },
  phone,
);
