// Steps through a recorded run: the code, the queues, the variables and the output. A lesson's
// worked example and a learner's replay each give it their frames, and draw their own pictures.
"use strict";

/**
 * @typedef {[text: string, look: string]} Chip
 *
 * @typedef {object} Frame the program just after one step
 * @property {number} line
 * @property {number} [lastLine] of a statement that takes several
 * @property {string} note
 * @property {[title: string, items: Chip[]][]} queues
 * @property {Chip[]} variables
 * @property {string} printed
 */

/** @param {Chip[]} chips */
const chipElements = (chips) => chips.map(([text, look]) => make("span", { class: look }, text));

/** @param {string} label @param {HTMLElement} body */
const labelled = (label, body) =>
  make("div", { class: `${body.className}-panel` }, make("p", { class: "label" }, label), body);

class Stepper {
  /** @param {string[]} source @param {string} help
   *  @param {(position: number) => Frame} frameAt draws the pictures too */
  constructor(source, help, frameAt) {
    this.lines = source.map((text, i) => {
      const line = make("span", { "data-line": `${i + 1}` }, text);
      // A line that is too long goes on under its own start, and not under its number.
      line.style.setProperty("--indent", `${Math.min(16, text.search(/\S|$/) + 2)}ch`);
      return line;
    });
    this.source = make("pre", { class: "source", tabindex: "0" }, ...this.lines);
    this.note = make("p", { class: "note", "aria-live": "polite" });
    this.variables = make("div", { class: "variables" });
    this.queues = make("div", {});
    this.output = make("pre", { class: "output" });
    this.picture = make("div", { class: "picture" });
    this.state = make("div", { class: "state" }, this.queues);
    this.player = new Player((position) => this.show(frameAt(position)), 700);
    // The code comes straight after the controls, so that it is on the screen whenever they are.
    this.element = make(
      "div",
      { class: "widget", tabindex: "0", role: "group", "aria-label": "Step through the run" },
      make("div", { class: "steering" }, this.player.element, this.note),
      make("div", { class: "code-panel" }, this.source, this.variables),
      labelled("output", this.output),
      make("div", { class: "panels" }, this.picture, this.state),
      make("p", { class: "help" }, `${help} Keys: ← and → step, Space plays, Home and End jump.`),
    );
    part(".stepper").replaceChildren(this.element);
  }

  /** @param {Frame} frame */
  show({ line, lastLine = line, note, queues, variables, printed }) {
    this.note.textContent = note;
    this.variables.replaceChildren(...chipElements(variables));
    this.queues.replaceChildren(
      ...queues.map(([title, items]) =>
        labelled(title, make("div", { class: "queue" }, ...chipElements(items))),
      ),
    );
    this.output.textContent = printed;
    this.output.scrollTop = this.output.scrollHeight;
    this.lines.forEach((each, i) => each.classList.toggle("here", i + 1 >= line && i < lastLine));
    // It scrolls as little as it can, so that a loop that fits stays still.
    const { offsetTop, offsetHeight } = this.lines[line - 1];
    const least = offsetTop + offsetHeight - this.source.clientHeight + 4;
    this.source.scrollTop = Math.max(least, Math.min(offsetTop - 4, this.source.scrollTop));
  }
}
