import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { clipboard, holdTheClock, phone, press, testOn, tick, visit } from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */

/** @param {Page} page @param {number} row @param {number} col */
const cell = (page, row, col) => page.locator(".board .cell").nth(row * 14 + col);

/** @param {Page} page */
const verdict = async (page) => (await page.locator(".playground .note").textContent()) ?? "";

/** @param {Page} page @param {[number, number][]} cells */
async function drag(page, ...cells) {
  await cell(page, ...cells[0]).hover();
  await page.mouse.down();
  for (const [row, col] of cells.slice(1)) await cell(page, row, col).hover();
  await page.mouse.up();
}

testOn("its search gives the answers that the C++ gives", "step6.html", async (page) => {
  /** @type {{grid: string[], moves: number, stackMoves: number}[]} */
  const mazes = JSON.parse(readFileSync(new URL("mazes.json", import.meta.url), "utf8"));
  assert.ok(mazes.some(({ moves }) => moves === -1));
  assert.ok(mazes.some(({ moves, stackMoves }) => stackMoves > moves));
  const answers = await page.evaluate(
    (grids) =>
      grids.map((grid) =>
        [{}, { markLate: true }, { stack: true }].map(
          (how) => searchMaze(grid, how).arrival?.moves ?? -1,
        ),
      ),
    mazes.map(({ grid }) => grid),
  );
  assert.deepEqual(
    answers,
    mazes.map(({ moves, stackMoves }) => [moves, moves, stackMoves]),
  );
});

testOn(
  "walls are drawn, the ends are dragged, and the maze is copied",
  "step6.html",
  async (page) => {
    assert.match(await verdict(page), /^22 moves/);
    await press(page, "Clear walls");
    await drag(page, [1, 1], [0, 0]);
    await drag(page, [4, 12], [0, 3]);
    assert.match(await verdict(page), /^3 moves/);
    await drag(page, [0, 1], [1, 1], [1, 0]);
    assert.match(await verdict(page), /cannot be reached/);
    await drag(page, [1, 0]);
    assert.match(await verdict(page), /^7 moves/);
    await press(page, "Copy as text");
    await page.getByText("Copied").waitFor();
    assert.equal(
      await clipboard(page),
      `S#.E..........\n.#............\n${"..............\n".repeat(6)}`,
    );
    await press(page, "Start again");
    assert.match(await verdict(page), /^22 moves/);
  },
);

testOn("the keyboard edits too, and one end cannot erase the other", "step6.html", async (page) => {
  await page.locator(".board").focus();
  for (const key of ["ArrowUp", "s", "e", "ArrowRight", " ", "ArrowRight", "e"])
    await page.keyboard.press(key);
  assert.match(await verdict(page), /^4 moves/);
});

testOn(
  "a finger draws a wall",
  "step6.html",
  async (page) => {
    await cell(page, 3, 3).tap();
    assert.match(await verdict(page), /^28 moves/);
  },
  { ...phone, isMobile: true },
);

testOn("the wave plays from the start", "step6.html", async (page) => {
  await page.locator(".playground input[type=range]").fill("0");
  assert.equal(await page.locator(".cell.popped").count(), 1);
  await holdTheClock(page);
  await page.locator(".playground .play").click();
  await tick(page, 1000);
  assert.match(await verdict(page), /^22 moves, which is the fewest/);
  assert.equal(await page.locator(".cell.on-route").count(), 23);
});

testOn("each mistake goes wrong in its own way", "step6.html", async (page) => {
  await page.getByLabel("A stack for the queue").check();
  assert.match(await verdict(page), /^Wrong: 32 moves, but the shortest path has 22/);
  await page.getByLabel("A stack for the queue").uncheck();
  await page.getByLabel("Mark when popped").check();
  await press(page, "Clear walls");
  assert.match(await verdict(page), /^14 moves, which is the fewest\. \d+,\d+ pushes/);
  await drag(page, [1, 1], [0, 0]);
  await drag(page, [4, 12], [7, 13]);
  assert.match(await verdict(page), /^Gave up/);
});

testOn("a quick drag leaves no gap in the wall", "step6.html", async (page) => {
  await press(page, "Clear walls");
  await drag(page, [0, 3], [7, 9]);
  assert.match(await verdict(page), /cannot be reached/);
  assert.equal(await page.locator(".cell.blocked").count(), 1 + 7 + 6);
});

testOn(
  "the board stays still however long the count grows",
  "step6.html",
  async (page) => {
    const top = () =>
      page
        .locator(".board")
        .evaluate((board) => Math.round(board.getBoundingClientRect().top + scrollY));
    const before = await top();
    await page.getByLabel("Mark when popped").check();
    await press(page, "Clear walls");
    await drag(page, [4, 12], [7, 13]);
    assert.match((await page.locator(".playground .count").textContent()) ?? "", /^\d{5} /);
    assert.equal(await top(), before);
  },
  phone,
);

testOn("the address keeps the maze, until Start again", "step6.html", async (page) => {
  await press(page, "Clear walls");
  await page.getByLabel("A stack for the queue").check();
  await drag(page, [3, 3], [3, 6]);
  const drawn = await verdict(page);
  const address = await page.evaluate(() => location.href);
  await page.reload();
  assert.equal(await verdict(page), drawn);
  await visit(page, "index.html");
  await visit(page, address);
  assert.equal(await verdict(page), drawn);
  assert.equal(await page.locator(".cell.blocked").count(), 4);

  await page.getByLabel("Mark when popped").check();
  await press(page, "Start again");
  assert.equal(await page.locator(".playground :checked").count(), 0);
  await page.reload();
  assert.match(await verdict(page), /^22 moves, which is the fewest/);
});

testOn("a damaged maze in the address is said to be so", "index.html", async (page) => {
  for (const maze of ["SE", "S".padEnd(112, "."), "SE<b>".padEnd(112, "x")]) {
    await visit(page, `step6.html?maze=${maze}`);
    assert.match(await verdict(page), /damaged/, maze);
  }
});

testOn("the cursor goes where a click is, and shows on a wall", "step6.html", async (page) => {
  await press(page, "Clear walls");
  await cell(page, 5, 5).click();
  const look = await page.locator(".cursor.blocked").evaluate((one) => {
    const { outlineColor, boxShadow } = getComputedStyle(one);
    return `${outlineColor} ${boxShadow}`;
  });
  assert.match(look, /^rgb\(0, 0, 0\) rgb\(255, 255, 255\)/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("e");
  assert.equal(await cell(page, 5, 6).textContent(), "E");
});

testOn("the maze is still there after a visit to a contract", "step6.html", async (page) => {
  await press(page, "Clear walls");
  await visit(page, "group__contracts6.html");
  await page.getByRole("link", { name: "Back to the lesson" }).first().click();
  await page.waitForURL(/step6\.html#/);
  await page.locator(".playground .cell").first().waitFor();
  assert.equal(await page.locator(".playground .blocked").count(), 0);
  await press(page, "Start again");
});
