// Draws the input of a replay: a tree, a graph, a grid, a number line or words.
"use strict";

/**
 * @typedef {object} ReplayBoard see tools/tutor/board.h
 * @property {"tree" | "graph" | "grid" | "line" | "words"} kind
 * @property {string[]} labels
 * @property {number[][]} neighbors
 * @property {number[]} named
 * @property {boolean} oneWay
 * @property {number} cols
 *
 * @typedef {{x: number, y: number}} Position in units of one edge
 * @typedef {{look: string, entry: string, should: string}} PlaceView
 */

/** @param {string} tag @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children */
function svgElement(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** Leaves stand side by side, and a parent above the middle of its children.
 * @param {ReplayBoard} board */
function treePositions({ neighbors }) {
  /** @type {Position[]} */
  const positions = [];
  let leaves = 0;
  /** @param {number} vertex @param {number} y @returns {number} */
  const place = (vertex, y) => {
    // A missing child of a binary tree leaves a gap, so that left and right can be told apart.
    const below = neighbors[vertex].map((child) =>
      child === -1 ? 0.9 * leaves++ : place(child, y + 0.9),
    );
    const x = below.length === 0 ? 0.9 * leaves++ : (below[0] + below[below.length - 1]) / 2;
    positions[vertex] = { x, y };
    return x;
  };
  const children = new Set(neighbors.flat());
  neighbors.forEach((_, vertex) => children.has(vertex) || place(vertex, 0));
  return positions;
}

/** The fewest edges to each vertex that can be reached.
 * @param {number[][]} links @param {number} start */
function hopsFrom(links, start) {
  const hops = new Map([[start, 0]]);
  for (const [vertex, count] of hops) {
    for (const next of links[vertex]) if (!hops.has(next)) hops.set(next, count + 1);
  }
  return hops;
}

/** Starts from columns, then moves each vertex until distances on paper match those in edges.
 * @param {number[][]} links @param {number} start */
function groupPositions(links, start) {
  /** @type {number[]} */
  const filled = [];
  const group = [...hopsFrom(links, start)].map(([vertex, x]) => {
    filled[x] = (filled[x] ?? 0) + 1;
    return { vertex, x, y: filled[x], hops: hopsFrom(links, vertex) };
  });
  for (const one of group) one.y -= (filled[one.x] + 1) / 2;
  for (let round = 0; round < 100 && group.length > 1; ++round) {
    for (const one of group) {
      let [x, y, weights] = [0, 0, 0];
      for (const other of group) {
        const wanted = one.hops.get(other.vertex);
        if (!wanted) continue;
        const stretch = wanted / (Math.hypot(one.x - other.x, one.y - other.y) || 1);
        x += (other.x + (one.x - other.x) * stretch) / wanted ** 2;
        y += (other.y + (one.y - other.y) * stretch) / wanted ** 2;
        weights += 1 / wanted ** 2;
      }
      [one.x, one.y] = [x / weights, y / weights];
    }
  }
  // In a dense group, no layout keeps all the distances, and vertices would overlap.
  const gaps = group.flatMap((a, i) =>
    group.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  const zoom = Math.min(2.5, Math.max(1, 0.8 / Math.min(...gaps)));
  return group.map(({ vertex, x, y }) => ({ vertex, x: x * zoom, y: y * zoom }));
}

/** Connected groups are laid out like words on a page. @param {ReplayBoard} board */
function graphPositions({ neighbors, named }) {
  const links = neighbors.map((list) => [...list]);
  neighbors.forEach((list, vertex) => list.forEach((next) => links[next].push(vertex)));
  /** @type {Position[]} */
  const positions = [];
  let [left, top, bottom] = [0, 0, 0];
  for (const start of [...named, ...neighbors.keys()]) {
    if (positions[start]) continue;
    if (left > Math.max(5, 1.3 * Math.sqrt(neighbors.length))) [left, top] = [0, bottom + 1];
    const group = groupPositions(links, start);
    const dx = left - Math.min(...group.map(({ x }) => x));
    const dy = top - Math.min(...group.map(({ y }) => y));
    for (const { vertex, x, y } of group) {
      positions[vertex] = { x: x + dx, y: y + dy };
      [left, bottom] = [Math.max(left, x + dx + 1), Math.max(bottom, y + dy)];
    }
  }
  return positions;
}

/** @param {ReplayBoard} board @returns {Position[]} */
function boardPositions(board) {
  if (board.kind === "tree") return treePositions(board);
  const hasEdges = board.neighbors.some((list) => list.length > 0);
  if (board.kind === "graph" || (board.kind === "words" && hasEdges)) return graphPositions(board);
  const inALine = board.labels.length <= 13 ? 13 : 10;
  const cols = board.kind === "grid" ? board.cols : board.kind === "words" ? 4 : inALine;
  return board.labels.map((_, place) => ({ x: place % cols, y: Math.floor(place / cols) }));
}

class BoardPicture {
  /** @param {ReplayBoard} board @param {Position[]} positions
   *  @param {number} longestEntry in characters
   * @param {(place: number) => void} choose is told of a click */
  constructor(board, positions, longestEntry, choose) {
    this.board = board;
    this.inCells = board.kind === "grid" || board.kind === "line";
    const longest = Math.max(...board.labels.map((label) => label.length));
    this.width = this.inCells
      ? Math.max(40, 8 * longestEntry + 8, 7 * longest + 8)
      : Math.max(34, 9 * longest + 14);
    const badge = this.inCells ? 0 : 4 * longestEntry;
    const unit = this.inCells ? { x: this.width, y: 40 } : { x: this.width + 38 + badge, y: 74 };
    this.centres = positions.map(({ x, y }) => ({ x: x * unit.x, y: y * unit.y }));
    this.places = this.centres.map((_, place) => this.drawPlace(place));
    this.places.forEach(({ group }, place) => group.addEventListener("click", () => choose(place)));

    const margin = this.inCells
      ? { x: this.width / 2 + 18, y: 38 }
      : { x: this.width / 2 + 24 + badge, y: 42 };
    const width = Math.max(...this.centres.map(({ x }) => x)) + 2 * margin.x;
    const height =
      Math.max(...this.centres.map(({ y }) => y)) + margin.y + (this.inCells ? 24 : 44);
    const viewBox = `${-margin.x} ${-margin.y} ${width} ${height}`;
    const about = { class: "fig", viewBox, role: "img", "aria-label": `The ${board.kind}` };
    const under = board.kind === "grid" ? this.drawIndexes() : this.inCells ? [] : this.drawEdges();
    this.element = svgElement("svg", about, ...under, ...this.places.map(({ group }) => group));
    // It shrinks to fit, but only until its smallest text is 9 px high. Then it scrolls.
    this.element.style.width = `${width}px`;
    this.element.style.maxWidth = "100%";
    this.element.style.minWidth = `${(width * 9) / 11}px`;
  }

  drawIndexes() {
    /** @param {number} index @param {number} x @param {number} y */
    const text = (index, x, y) => svgElement("text", { class: "index soft", x, y }, `${index}`);
    return this.centres.flatMap(({ x, y }) => [
      ...(y === 0 ? [text(x / this.width, x, -29)] : []),
      ...(x === 0 ? [text(y / 40, -this.width / 2 - 9, y)] : []),
    ]);
  }

  drawEdges() {
    const { neighbors, kind, oneWay } = this.board;
    return neighbors.flatMap((list, from) =>
      list.flatMap((to) => {
        const [a, b] = [this.centres[from], this.centres[to]];
        if (!b) return [];
        if (from === to) {
          return svgElement("circle", {
            class: "edge",
            fill: "none",
            cx: a.x - 16,
            cy: a.y - 16,
            r: 11,
          });
        }
        const line = svgElement("polyline", {
          class: "edge",
          points: `${a.x},${a.y} ${b.x},${b.y}`,
        });
        if (kind === "tree" || (!oneWay && neighbors[to].includes(from))) return line;
        const angle = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
        const transform = `translate(${b.x} ${b.y}) rotate(${angle})`;
        return [line, svgElement("path", { class: "arrow", d: "M-20 0l-7 -3v6z", transform })];
      }),
    );
  }

  /** @param {number} place */
  drawPlace(place) {
    const { x, y } = this.centres[place];
    const label = this.board.labels[place];
    /** @param {number} grow @param {string} look */
    const outline = (grow, look) => {
      const [width, height] = [this.width + grow, (this.inCells ? 40 : 34) + grow];
      const rx = this.inCells ? 2 : height / 2;
      return svgElement("rect", { class: look, x: -width / 2, y: -height / 2, width, height, rx });
    };
    const entry = svgElement("text", { class: "entry bold", y: this.inCells ? 4 : 0 });
    const plate = svgElement("rect", { y: -9, height: 18, rx: 9 });
    const transform = `translate(${this.width / 2} -19)`;
    const badge = svgElement("g", { class: "badge", transform }, plate, entry);
    const should = svgElement("text", { class: "index accent bold", y: this.inCells ? 14 : 30 });
    const group = svgElement("g", { transform: `translate(${x} ${y})`, "data-place": place });
    if (this.inCells) {
      const corner = { class: "index bold left", x: 3 - this.width / 2, y: -11 };
      const name = svgElement("text", corner, label === "." ? "" : label);
      group.append(outline(-2, ""), outline(-3, "halo"), name, entry, should);
    } else {
      group.append(
        outline(0, ""),
        outline(7, "halo"),
        svgElement("text", {}, label),
        badge,
        should,
      );
    }
    return { group, entry, plate, badge, should };
  }

  /** @param {(place: number) => PlaceView} view */
  show(view) {
    this.places.forEach(({ group, entry, plate, badge, should }, place) => {
      const now = view(place);
      const width = Math.max(18, 8 * now.entry.length + 8);
      group.setAttribute("class", now.look);
      entry.textContent = now.entry;
      plate.setAttribute("x", `${-width / 2}`);
      plate.setAttribute("width", `${width}`);
      badge.style.display = now.entry === "" ? "none" : "";
      should.textContent = now.should;
    });
  }
}
