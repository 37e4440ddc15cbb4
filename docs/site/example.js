// A lesson's worked example. There is no search in here: every frame was recorded from the C++.
"use strict";

/**
 * @typedef {object} ExampleFrame the program just after one line has run
 * @property {number} line
 * @property {string} note
 * @property {string} looks a letter for each vertex
 * @property {number} focus the neighbour being looked at, or -1
 * @property {string[]} queue
 * @property {string[]} variables
 * @property {string} table a word for each vertex
 * @property {number} printed how much of the output there is so far
 *
 * @typedef {object} Example
 * @property {string} picture SVG, with a group for each vertex and for each parent arrow
 * @property {string[]} source
 * @property {string[]} names
 * @property {string} tableName
 * @property {string[]} tableHeadings one for each copy of a board; they stand side by side
 * @property {number} tableColumns of all the copies together
 * @property {string} output
 * @property {ExampleFrame[]} frames
 */

/** @param {Element} picture @param {ExampleFrame} frame */
function paintVertices(picture, frame) {
  /** @type {Record<string, string>} */
  const looks = { p: "plain", w: "waiting", c: "current", d: "done", "#": "wall" };
  for (const group of picture.querySelectorAll("[data-id]")) {
    const vertex = Number(group.getAttribute("data-id"));
    const look = looks[frame.looks[vertex]];
    if (group.classList.contains("link")) group.classList.toggle("unreached", look === "plain");
    else group.setAttribute("class", vertex === frame.focus ? `${look} focus` : look);
  }
}

/** @param {Example} example @param {number} position */
function tableGrids(example, position) {
  const before = example.frames[Math.max(0, position - 1)].table.split(" ");
  const headings = example.tableHeadings.length > 0 ? example.tableHeadings : [""];
  const columns = example.tableColumns / headings.length;
  const cells = example.frames[position].table.split(" ").map((value, vertex) => {
    const look = value === "" ? "absent" : value === before[vertex] ? "" : "changed";
    return make("span", { class: look }, make("small", {}, example.names[vertex]), value || "-");
  });
  return headings.map((heading, copy) => {
    const own = cells.filter((_, i) => Math.floor((i % example.tableColumns) / columns) === copy);
    const grid = make("div", {}, make("p", {}, heading), ...own);
    grid.style.gridTemplateColumns = `repeat(${columns}, 1fr)`;
    return grid;
  });
}

/** Called by a lesson's file in traces/. @param {Example} example */
function showStepper(example) {
  const table = make("div", { class: "table" });
  /** @param {string[]} texts @returns {Chip[]} */
  const chips = (texts) => texts.map((text) => [text, ""]);
  const stepper = new Stepper(example.source, "Badges show distances.", (position) => {
    const frame = example.frames[position];
    paintVertices(stepper.picture, frame);
    if (example.tableName) table.replaceChildren(...tableGrids(example, position));
    return {
      ...frame,
      queues: [["queue, front first", chips(frame.queue)]],
      variables: chips(frame.variables),
      printed: example.output.slice(0, frame.printed),
    };
  });
  const picture = new DOMParser().parseFromString(example.picture, "image/svg+xml");
  stepper.picture.append(picture.documentElement);
  if (example.tableName) stepper.state.append(labelled(example.tableName, table));
  stepper.player.listenTo(stepper.element);
  stepper.player.load(example.frames.length - 1, 0);
}
