// Step 6's maze: draw walls, move S and E, and watch the search of maze-search.js.
"use strict";

/** @param {number} number @param {string} one @param {string} many */
function countOf(number, one, many) {
  return `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
}

/** What a finished run came to, beside the right answer.
 * @param {MazeRun} run @param {MazeRun} right */
function verdictOn(run, right) {
  const cells = new Set(run.visits.map((visit) => visit.cell)).size;
  const work = `${countOf(run.visits.length, "push", "pushes")} for ${countOf(cells, "cell", "cells")}.`;
  if (run.gaveUp) return `Gave up after ${work} Copies in the queue keep pushing more copies.`;
  if (!run.arrival || !right.arrival) return `E cannot be reached, so the answer is -1. ${work}`;
  const found = countOf(run.arrival.moves, "move", "moves");
  if (run.arrival.moves > right.arrival.moves) {
    return `Wrong: ${found}, but the shortest path has ${right.arrival.moves}. ${work}`;
  }
  return `${found}, which is the fewest. ${work}`;
}

/** Shows the search after `turn` turns.
 * @param {HTMLElement[]} squares @param {string[]} cells @param {MazeRun} run @param {number} turn */
function paintMaze(squares, cells, run, turn) {
  /** @type {Map<number, Visit>} the first visit to each cell */
  const first = new Map();
  const copies = cells.map(() => 0);
  for (const visit of run.visits) {
    if (visit.pushedOn > turn) break;
    if (!first.has(visit.cell)) first.set(visit.cell, visit);
    if (visit.poppedOn > turn) ++copies[visit.cell];
  }
  const route = new Set();
  for (let at = turn === run.turns ? run.arrival : null; at; at = at.from) {
    route.add(at.cell);
    first.set(at.cell, at);
  }
  squares.forEach((square, cell) => {
    const visit = first.get(cell);
    const isEnd = "SE".includes(cells[cell]);
    square.classList.toggle("blocked", cells[cell] === "#");
    square.classList.toggle("end", isEnd);
    square.classList.toggle("popped", visit !== undefined);
    square.classList.toggle("queued", copies[cell] > 0);
    square.classList.toggle("on-route", route.has(cell));
    square.style.setProperty("--tint", `var(--t${Math.floor((visit?.moves ?? 0) / 4) % 6})`);
    const many = copies[cell] > 99 ? "99+" : `×${copies[cell]}`;
    square.textContent = isEnd ? cells[cell] : copies[cell] > 1 ? many : `${visit?.moves ?? ""}`;
  });
}

/** @typedef {{letters: string, stack: boolean, markLate: boolean}} Setting */

/** A # would end the query, so there a wall is an x. @param {Setting} setting */
function addressOf({ letters, stack, markLate }) {
  const query = new URLSearchParams({ maze: letters.replaceAll("#", "x") });
  if (stack) query.set("take", "newest");
  if (markLate) query.set("mark", "late");
  return `?${query}#playground`;
}

/** An address with no maze gets the last one of this visit. Null if the maze is damaged.
 * @param {Setting} usual @returns {Setting | null} */
function settingInAddress(usual) {
  const query = new URLSearchParams(location.search || (recall("sessionStorage", "maze") ?? ""));
  const letters = query.get("maze")?.replaceAll("x", "#") ?? usual.letters;
  const ends = letters.replace(/[#.]/g, "");
  if (letters.length !== usual.letters.length || (ends !== "SE" && ends !== "ES")) return null;
  return { letters, stack: query.get("take") === "newest", markLate: query.get("mark") === "late" };
}

/** Called by traces/maze.js. @param {string[]} maze */
function showPlayground(maze) {
  const usual = { letters: maze.join(""), stack: false, markLate: false };
  const cols = maze[0].length;
  const cells = [...usual.letters];
  const grid = () => maze.map((_, row) => cells.slice(row * cols, (row + 1) * cols).join(""));
  const squares = cells.map(() => make("div", { class: "cell" }));
  const about = {
    class: "board fig",
    tabindex: "0",
    role: "application",
    "aria-label": "The maze",
  };
  const board = make("div", about, ...squares);
  board.style.gridTemplateColumns = `repeat(${cols}, minmax(0, 1fr))`;
  const note = make("p", { class: "note", "aria-live": "polite" });
  const text = make("pre", { hidden: "" });
  const stack = make("input", { type: "checkbox" });
  const markLate = make("input", { type: "checkbox" });

  let run = searchMaze(maze);
  const player = new Player((turn) => {
    paintMaze(squares, cells, run, turn);
    const waiting = run.visits.filter((visit) => visit.pushedOn <= turn).length - turn;
    note.textContent =
      turn === run.turns
        ? verdictOn(run, searchMaze(grid()))
        : `${countOf(turn, "pop", "pops")} so far, and ${waiting.toLocaleString("en")} waiting.`;
  }, 70);
  function searchAgain() {
    run = searchMaze(grid(), { stack: stack.checked, markLate: markLate.checked });
    text.textContent = `${grid().join("\n")}\n`;
    player.load(run.turns, run.turns);
  }
  function save() {
    const setting = { letters: cells.join(""), stack: stack.checked, markLate: markLate.checked };
    history.replaceState(null, "", addressOf(setting));
    remember("sessionStorage", "maze", location.search);
  }
  /** @param {Setting} setting */
  function load(setting) {
    cells.splice(0, cells.length, ...setting.letters);
    stack.checked = setting.stack;
    markLate.checked = setting.markLate;
    searchAgain();
  }
  function clearWalls() {
    cells.forEach((letter, cell) => (cells[cell] = letter === "#" ? "." : letter));
    searchAgain();
    save();
  }
  function startAgain() {
    load(usual);
    history.replaceState(null, "", `${location.pathname}#playground`);
    remember("sessionStorage", "maze", "");
  }

  const copy = copyButton("Copy as text", text, () => text.textContent);
  copy.addEventListener("click", () => (text.hidden = false));
  const switches = make(
    "div",
    { class: "controls" },
    make("label", {}, stack, " A stack for the queue"),
    make("label", {}, markLate, " Mark when popped"),
  );
  const actions = make(
    "div",
    { class: "controls" },
    button("Clear walls", clearWalls),
    button("Start again", startAgain),
    copy,
  );
  const help = make(
    "p",
    { class: "help" },
    "Drag to draw or rub out walls, or to move S and E. Dashed cells are waiting, and ×2 means " +
      "two copies. Keys, in the maze: arrows move, Space changes a wall, S and E place the ends. " +
      "The page's address holds your maze, so you can keep it or share it.",
  );
  const parts = [player.element, board, switches, note, actions, text, help];
  part(".playground").replaceChildren(make("div", { class: "widget" }, ...parts));
  switches.addEventListener("change", searchAgain);
  switches.addEventListener("change", save);
  allowEditing(board, cells, cols, { changed: searchAgain, finished: save });
  player.listenTo(player.element);
  const shared = settingInAddress(usual);
  load(shared ?? usual);
  if (!shared) note.textContent = "The maze in this page's address is damaged, so here is ours.";
}
