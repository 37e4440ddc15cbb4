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
    return `Wrong: ${found}, but the shortest route has ${right.arrival.moves}. ${work}`;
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

/**
 * Lets the mouse, a finger or the keyboard change the maze.
 * @param {HTMLElement} board @param {string[]} cells @param {number} cols @param {() => void} changed
 */
function allowEditing(board, cells, cols, changed) {
  const rows = cells.length / cols;
  let brush = "";
  let cursor = 0;

  /** @param {number} cell @param {string} letter */
  function put(cell, letter) {
    const isEnd = "SE".includes(letter);
    if ("SE".includes(cells[cell]) || cells[cell] === letter) return;
    if (isEnd && cells[cell] === "#") return;
    if (isEnd) cells[cells.indexOf(letter)] = ".";
    cells[cell] = letter;
    changed();
  }
  /** @param {number} row @param {number} col */
  const nearestCell = (row, col) =>
    Math.max(0, Math.min(rows - 1, row)) * cols + Math.max(0, Math.min(cols - 1, col));
  /** @param {PointerEvent} event */
  function cellUnder(event) {
    const box = board.getBoundingClientRect();
    const row = Math.floor(((event.clientY - box.top) / box.height) * rows);
    return nearestCell(row, Math.floor(((event.clientX - box.left) / box.width) * cols));
  }
  /** @param {number} cell */
  const brushFor = (cell) => ({ "#": ".", ".": "#" })[cells[cell]] ?? cells[cell];

  board.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    board.setPointerCapture(event.pointerId);
    brush = brushFor(cellUnder(event));
    put(cellUnder(event), brush);
  });
  board.addEventListener("pointermove", (event) => brush && put(cellUnder(event), brush));
  board.addEventListener("lostpointercapture", () => (brush = ""));

  board.children[cursor].classList.add("cursor");
  board.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[
      event.key
    ];
    if (move) {
      board.children[cursor].classList.remove("cursor");
      cursor = nearestCell(Math.floor(cursor / cols) + move[0], (cursor % cols) + move[1]);
      board.children[cursor].classList.add("cursor");
    } else if (event.key === " ") put(cursor, brushFor(cursor));
    else if (/^[se]$/i.test(event.key)) put(cursor, event.key.toUpperCase());
    else return;
    event.preventDefault();
  });
}

/** Called by traces/maze.js. @param {string[]} maze */
function showPlayground(maze) {
  const cols = maze[0].length;
  const cells = [...maze.join("")];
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
  /** @param {string} letters */
  function setCells(letters) {
    cells.splice(0, cells.length, ...letters);
    searchAgain();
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
    button("Clear walls", () => setCells(cells.join("").replaceAll("#", "."))),
    button("Start again", () => setCells(maze.join(""))),
    copy,
  );
  const help = make(
    "p",
    { class: "help" },
    "Drag to draw or rub out walls, or to move S and E. Dashed cells are waiting, and ×2 means " +
      "two copies. Keys, in the maze: arrows move, Space changes a wall, S and E place the ends.",
  );
  const parts = [player.element, board, switches, note, actions, text, help];
  part(".playground").replaceChildren(make("div", { class: "widget" }, ...parts));
  switches.addEventListener("change", searchAgain);
  allowEditing(board, cells, cols, searchAgain);
  player.listenTo(player.element);
  searchAgain();
}
