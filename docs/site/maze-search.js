// The playground's search, and its two mistakes. The browser tests hold it to the C++ answers.
"use strict";

/**
 * @typedef {{cell: number, moves: number, from: Visit | null, pushedOn: number, poppedOn: number}} Visit
 *     One entry of the queue. Cell (row, col) is number row * cols + col, and turns count from 1.
 *
 * @typedef {object} MazeRun
 * @property {Visit[]} visits in the order in which they were pushed
 * @property {number} turns
 * @property {Visit | null} arrival the visit that found E
 * @property {boolean} gaveUp
 */

/** Marking late can take more pushes than a browser could ever finish. */
const MOST_PUSHES = 100000;

/**
 * @param {string[]} grid
 * @param {{stack?: boolean, markLate?: boolean}} mistakes
 * @returns {MazeRun}
 */
function searchMaze(grid, { stack = false, markLate = false } = {}) {
  const cols = grid[0].length;
  const cells = grid.join("");
  const seen = new Set([cells.indexOf("S")]);
  /** @type {Visit[]} */
  const visits = [
    { cell: cells.indexOf("S"), moves: 0, from: null, pushedOn: 0, poppedOn: Infinity },
  ];
  const queue = [...visits];
  let front = 0;
  let turns = 0;
  while (front < queue.length && visits.length < MOST_PUSHES) {
    const current = stack ? /** @type {Visit} */ (queue.pop()) : queue[front++];
    current.poppedOn = ++turns;
    if (markLate) seen.add(current.cell);
    if (cells[current.cell] === "E") return { visits, turns, arrival: current, gaveUp: false };
    for (const [dr, dc] of [
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ]) {
      const r = Math.floor(current.cell / cols) + dr;
      const c = (current.cell % cols) + dc;
      if (r < 0 || r >= grid.length || c < 0 || c >= cols) continue;
      const cell = r * cols + c;
      if (cells[cell] === "#" || seen.has(cell)) continue;
      if (!markLate) seen.add(cell);
      const next = {
        cell,
        moves: current.moves + 1,
        from: current,
        pushedOn: turns,
        poppedOn: Infinity,
      };
      visits.push(next);
      queue.push(next);
    }
  }
  return { visits, turns, arrival: null, gaveUp: front < queue.length };
}
