// The page that `./course trace` writes, for a reference answer with one slip in it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { phone, press, testOn } from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */

const top = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "replays-"));
after(() => rmSync(folder, { recursive: true }));

/** @param {string} exercise @param {string} source @param {string[]} input */
function replayOf(exercise, source, ...input) {
  const [file, page] = [join(folder, `${exercise}.cpp`), join(folder, `${exercise}.html`)];
  writeFileSync(file, source);
  execFileSync(join(top, "course"), ["trace", exercise, ...input, "--file", file, "--page", page]);
  return pathToFileURL(page).href;
}

const markup = "</script><img src=x onerror=alert(1)>@SCRIPT@";
const graph = replayOf(
  "distances",
  `#include <cstdio>
#include <queue>
#include <vector>
std::vector<int> distances(const std::vector<std::vector<int>>& graph, int start) {
    std::vector<int> far(graph.size(), -1);
    std::queue<int> todo;
    std::puts("${markup}");
    far[start] = 0;
    todo.push(start);
    while (!todo.empty()) {
        int v = todo.front();
        todo.pop();
        for (int next : graph[v]) {
            if (far[next] != -1) continue;
            far[next] = far[start] + 1;
            todo.push(next);
        }
    }
    if (start < 0)
        far.clear();
    return far;
}`,
  "{{1}, {0, 2}, {1}}, 0",
);
const layered = replayOf(
  "fewest_walls",
  `#include <deque>
#include <string>
#include <vector>
struct State { int row, col, broken; };
int fewest_walls(const std::vector<std::string>& grid) {
    const int rows = grid.size(), cols = grid[0].size();
    std::vector seen(rows, std::vector(cols, std::vector<bool>(2)));
    std::deque<State> todo = {{0, 0, 0}};
    seen[0][0][0] = true;
    while (!todo.empty()) {
        const State at = todo.front();
        todo.pop_front();
        if (grid[at.row][at.col] == 'E') return at.broken;
        for (const auto& [r, c] : {std::pair{at.row + 1, at.col}, {at.row, at.col + 1}}) {
            if (r >= rows || c >= cols) continue;
            const int broken = at.broken + (grid[r][c] == '#');
            if (broken > 1 || seen[r][c][broken]) continue;
            seen[r][c][broken] = true;
            todo.push_back({r, c, broken});
        }
    }
    return -1;
}`,
  '{"S#.", "..#", ".#E"}',
);

/** @param {Page} page @param {string} selector */
const texts = (page, selector) => page.locator(selector).allTextContents();

/** @param {Page} page */
async function shown(page) {
  return {
    line: (await texts(page, ".source .here")).join().trim(),
    queue: await texts(page, ".queue span"),
    table: (await texts(page, ".picture .entry")).join(" "),
  };
}

// An input of the learner's own has no verdict, so this puts a finding into the page's data.
const pointing = join(folder, "pointing.html");
const finding = '"finding":{"line":15,"words":"Look here."},"opening":11';
writeFileSync(
  pointing,
  readFileSync(new URL(graph), "utf8").replace(/"finding":.*?"opening":0/, finding),
);

testOn(
  "a replay opens at the moment of its finding",
  pathToFileURL(pointing).href,
  async (page) => {
    assert.equal((await shown(page)).line, "far[next] = far[start] + 1;");
    assert.equal(await page.locator(".source .suspect.here").count(), 1);
  },
);

testOn("a replay goes forward and back by keys and by mouse", graph, async (page) => {
  await page.keyboard.press("Home");
  for (let i = 0; i < 5; ++i) await page.keyboard.press("ArrowRight");
  const pushed = await shown(page);
  assert.equal(pushed.line, "todo.push(start);");
  assert.equal(pushed.queue.length, 1);
  assert.deepEqual(pushed.table.split(" ").sort(), ["-1", "-1", "0"]);
  await press(page, "Back");
  assert.deepEqual(await shown(page), { ...pushed, line: "far[start] = 0;", queue: [] });
  await press(page, "Next taken");
  assert.equal((await shown(page)).line, "int v = todo.front();");
  assert.deepEqual(await texts(page, ".picture .current > text:not(.index)"), pushed.queue);
});

testOn("a replay marks the wrong entry, which leads to its line", graph, async (page) => {
  await press(page, "Go to the end");
  assert.match((await texts(page, "#remarks")).join(), /You returned \{0, 1, 1\}/);
  assert.deepEqual(await texts(page, ".picture .wrong .accent"), ["should be 2"]);
  assert.deepEqual(await texts(page, ".source .never"), ["        far.clear();"]);
  await page.locator(".picture .wrong > text").first().click();
  assert.equal((await shown(page)).line, "far[next] = far[start] + 1;");
});

testOn("Space plays after a click, and no text is under 9 px", layered, async (page) => {
  await press(page, "Go to the end");
  await page.keyboard.press("Home");
  await page.keyboard.press(" ");
  assert.equal(await page.locator(".play").textContent(), "Pause");
  await page.keyboard.press("End");
  const sizes = await page.locator(".picture text").evaluateAll((all) =>
    all.map((text) => {
      const scale = /** @type {SVGTextElement} */ (text).getScreenCTM()?.a ?? 0;
      return parseFloat(getComputedStyle(text).fontSize) * scale;
    }),
  );
  assert.ok(sizes.length > 0 && Math.min(...sizes) >= 9, `${Math.min(...sizes)}`);
});

testOn("a learner's code and prints stay text", graph, async (page) => {
  await page.keyboard.press("End");
  assert.equal(await page.locator("pre.output").textContent(), `${markup}\n`);
  assert.ok((await page.locator(".source").textContent())?.includes(markup));
  assert.equal(await page.locator("img").count(), 0);
});

testOn("a table of states is drawn as layers of the map", layered, async (page) => {
  await page.keyboard.press("End");
  const captions = await texts(page, "figcaption");
  assert.deepEqual(captions, [
    "seen where broken = 0, on the input",
    "seen where broken = 1, on the input",
  ]);
  // A wall that the search has entered is drawn as taken, and keeps its character.
  assert.equal(await page.locator(".picture .wall").count(), 3);
  assert.equal((await texts(page, ".picture text")).filter((text) => text === "#").length, 6);
});

testOn(
  "a replay fits a phone, and has a dark theme",
  layered,
  async (page) => {
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const before = await paper();
    await press(page, "Dark");
    assert.notEqual(await paper(), before);
    await press(page, "Dark");
  },
  phone,
);

const circle = replayOf(
  "course_order",
  readFileSync(join(top, "solutions/practice/course_order.cpp"), "utf8"),
  "2, {{0, 1}, {1, 0}}",
);
testOn("two opposite rules each have an arrow", circle, async (page) => {
  assert.equal(await page.locator("svg:has(.arrow)").first().locator(".arrow").count(), 2);
});
