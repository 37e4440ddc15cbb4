// Opens the built site from file://, and fails a test on any console error or network request.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const site = process.env.SITE_DIR ?? assert.fail("Run these tests with tests/browser/run.");
const executablePath = process.env.BROWSER_PATH;
const inFirefox = process.env.BROWSER_KIND === "firefox";
// This channel drives an ordinary Firefox, by WebDriver BiDi.
const browser = await (inFirefox
  ? firefox.launch({
      channel: "moz-firefox",
      executablePath,
      firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true },
    })
  : chromium.launch({ executablePath }));
after(() => browser.close());

export const allPages = readdirSync(site).filter((name) => name.endsWith(".html"));
export const phone = { viewport: { width: 390, height: 800 }, hasTouch: true };

export const lessons = allPages.filter((name) => /^(step\d|practice)\.html$/.test(name));
export const pagesWithExercises = allPages.filter((name) => /^(step|practice_)\d/.test(name));

/** @param {Page} page @param {string} address of a page, with any query and anchor */
export const visit = (page, address) =>
  page.goto(new URL(address, pathToFileURL(join(site, "index.html"))).href);

/** Whether all of an element is in the window, and not under the bar at its top.
 * @param {import("playwright-core").Locator} locator */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= part(".bar").offsetHeight && bottom <= innerHeight;
  });

/** @param {Page} page @param {string} name */
export const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).first().click();

/** @param {Page} page */
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Until the next page, what is played moves on only by tick(). @param {Page} page */
export const holdTheClock = (page) =>
  page.evaluate(() => {
    Object.assign(window, {
      setInterval: (/** @type {() => void} */ action) => ((document.ontimeupdate = action), 1),
      clearInterval: () => (document.ontimeupdate = null),
    });
  });

/** @param {Page} page @param {number} times */
export const tick = (page, times) =>
  page.evaluate((left) => {
    while (left-- > 0) document.dispatchEvent(new Event("timeupdate"));
  }, times);

/** @typedef {import("playwright-core").BrowserContextOptions} Options */

/** @type {Map<string, {page: Page, problems: string[]}>} */
const tabs = new Map();

/** Opening a tab takes longer than most tests, so those with the same options share one.
 * @param {Options} options */
async function tabFor(options) {
  const known = tabs.get(JSON.stringify(options));
  if (known) return known;
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ offline: true, permissions, ...options });
  const page = await context.newPage();
  /** @type {string[]} */
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on(
    "request",
    (request) => /^(file|data|about):/.test(request.url()) || problems.push(request.url()),
  );
  tabs.set(JSON.stringify(options), { page, problems });
  return { page, problems };
}

/**
 * @param {string} title
 * @param {string} name the page to start on
 * @param {(page: Page) => Promise<void>} body
 * @param {Options} options
 */
export function testOn(title, name, body, options = {}) {
  const emulates = ["colorScheme", "javaScriptEnabled", "isMobile"].some((key) => key in options);
  const skip = inFirefox && emulates && "Playwright cannot make Firefox pretend this";
  test(title, { skip }, async () => {
    const { page, problems } = await tabFor(options);
    problems.length = 0;
    await page.bringToFront();
    await page.goto("about:blank");
    await visit(page, name);
    // Folds that an earlier test opened are remembered.
    if (await page.evaluate(() => sessionStorage.length > 0)) {
      await page.evaluate(() => sessionStorage.clear());
      await page.reload();
    }
    await body(page);
    assert.deepEqual(problems, []);
  });
}
