// Opens the built site from file://, and fails a test on any console error or network request.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const site = process.env.SITE_DIR ?? assert.fail("Run these tests with tests/browser/run.");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

export const allPages = readdirSync(site).filter((name) => name.endsWith(".html"));
export const phone = { viewport: { width: 390, height: 800 }, hasTouch: true };

/** @param {Page} page @param {string} name */
export const visit = (page, name) => page.goto(pathToFileURL(join(site, name)).href);

/** @param {Page} page @param {string} name */
export const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).first().click();

/** @param {Page} page */
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/**
 * @param {string} title
 * @param {string} name the page to start on
 * @param {(page: Page) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export function testOn(title, name, body, options = {}) {
  test(title, async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ offline: true, permissions, ...options });
    const page = await context.newPage();
    /** @type {string[]} */
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on(
      "request",
      (request) => /^(file|data):/.test(request.url()) || problems.push(request.url()),
    );
    try {
      await visit(page, name);
      await body(page);
      assert.deepEqual(problems, []);
    } finally {
      await context.close();
    }
  });
}
