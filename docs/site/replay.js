// The page that `./course trace` writes. tools/course/tutoring/trace_page.cpp makes its data.
"use strict";

/**
 * @typedef {object} ReplayStep each list holds only what the step changed
 * @property {number} line
 * @property {number} lastLine
 * @property {boolean} starts whether the line begins here, as against going on after a call
 * @property {string} note
 * @property {string} printed
 * @property {[variable: number, text: string][]} values empty for one that is gone
 * @property {[queue: number, size: number, items: number[]][]} queues
 * @property {[sheet: number, place: number, text: string][]} writes
 * @property {number} taken an item, or -1
 *
 * @typedef {object} ReplaySheet one picture: a table, or one layer of it
 * @property {string} caption
 * @property {number} board
 * @property {string} blank what the table starts out full of
 * @property {string[]} right its right entries, if it is the result
 *
 * @typedef {object} ReplayData
 * @property {string} name
 * @property {string} call
 * @property {string[]} source
 * @property {number[]} lines those on which a statement starts
 * @property {string} remark
 * @property {{line: number, words: string}} finding
 * @property {number} opening the step to open at
 * @property {ReplayBoard[]} boards
 * @property {ReplaySheet[]} sheets
 * @property {[text: string, done: number, spots: [sheet: number, place: number][]][]} items
 * @property {string[]} variables
 * @property {string[]} queues
 * @property {ReplayStep[]} steps
 * @property {boolean} hasGaps whether some steps went unrecorded
 * @property {string} ending
 */

/** Everything that the steps up to some position add up to. */
class ReplayState {
  /** @param {ReplayData} data @param {number} position */
  constructor(data, position) {
    this.values = data.variables.map(() => "");
    this.queues = data.queues.map(() => ({ size: 0, items: /** @type {number[]} */ ([]) }));
    /** @type {{text: string, step: number}[][]} by sheet and place */
    this.entries = data.sheets.map(() => []);
    /** @type {Set<number>} */
    this.taken = new Set();
    this.current = -1;
    this.printed = "";
    data.steps.slice(0, position + 1).forEach((step, index) => {
      for (const [variable, text] of step.values) this.values[variable] = text;
      for (const [queue, size, items] of step.queues) this.queues[queue] = { size, items };
      for (const [sheet, place, text] of step.writes)
        this.entries[sheet][place] = { text, step: index };
      if (step.taken !== -1) this.taken.add((this.current = step.taken));
      this.printed += step.printed;
    });
    const done = data.items[this.current]?.[1];
    if (done !== -1 && position >= done) this.current = -1;
  }
}

/** A table's entry, short enough for a cell. @param {string} text */
function entryText(text) {
  const short = { true: "\u2713", in: "\u2713", false: "\u00b7" }[text];
  if (typeof short === "string") return short;
  const bare = text.replace(/^(["'])(.+)\1$/, "$2").replaceAll(", ", ",");
  if (/^\d{7,}$/.test(bare)) return `\u2248${Number(bare).toExponential(0).replace("+", "")}`;
  return bare.replace(/(.{11}).{2,}/u, "$1\u2026");
}

class ReplayPage {
  /** @param {ReplayData} data */
  constructor(data) {
    this.data = data;
    this.state = new ReplayState(data, 0);
    const help =
      "Click a line to go to its next run, or a place to see where it got its value. N goes to the next item taken.";
    this.stepper = new Stepper(data.source, help, (position) => this.frameAt(position));
    this.player = this.stepper.player;
    const positions = data.boards.map(boardPositions);
    this.pictures = data.sheets.map(({ board, caption }, sheet) => {
      const texts = data.steps.flatMap(({ writes }) => writes.filter(([s]) => s === sheet));
      const longest = texts.reduce((most, [, , text]) => Math.max(most, entryText(text).length), 1);
      const picture = new BoardPicture(data.boards[board], positions[board], longest, (place) =>
        this.goToWrite(sheet, place),
      );
      this.stepper.picture.append(
        make("figure", {}, make("figcaption", { class: "label" }, caption), picture.element),
      );
      return picture;
    });
    document.title = part("#title").textContent = `Your ${data.name}, replayed`;
    part("#call").textContent = data.call;
    this.stepper.lines.forEach((element, i) => this.markLine(element, i + 1));
    this.addRemarks();
    this.addKey();
    const nextTaken = () => this.goToNext((step) => step.taken !== -1);
    if (data.items.length > 0) this.player.forward.after(button("Next taken", nextTaken));
    this.player.listenTo(document.body);
    document.body.addEventListener("keydown", (event) => {
      if (event.key.toLowerCase() === "n" && !event.ctrlKey && !event.metaKey) nextTaken();
    });
    this.player.load(data.steps.length - 1, data.opening);
  }

  /** @param {HTMLElement} element @param {number} line */
  markLine(element, line) {
    const { steps, lines, finding, hasGaps } = this.data;
    const startsHere = (/** @type {ReplayStep} */ step) => step.line === line && step.starts;
    element.classList.toggle("suspect", finding.line === line);
    if (!lines.includes(line)) return;
    const runs = steps.filter(startsHere).length;
    element.dataset.runs = runs === 0 ? "not run" : `\u00d7${runs}${hasGaps ? "+" : ""}`;
    element.classList.toggle("never", runs === 0);
    element.addEventListener("click", () => this.goToNext(startsHere));
  }

  /** Goes on to the next step that passes `test`, or round to the first.
   *  @param {(step: ReplayStep) => boolean} test */
  goToNext(test) {
    const found = this.data.steps.flatMap((step, i) => (test(step) ? [i] : []));
    this.player.seek(
      found.find((i) => i > this.player.position) ?? found[0] ?? this.player.position,
    );
  }

  /** @param {number} sheet @param {number} place */
  goToWrite(sheet, place) {
    const entry = this.state.entries[sheet][place];
    if (
      entry &&
      entry.text !== this.data.sheets[sheet].blank &&
      entry.step !== this.player.position
    ) {
      return this.player.seek(entry.step);
    }
    const isHere = (/** @type {(string | number)[]} */ [s, p]) => s === sheet && p === place;
    this.goToNext(
      ({ writes, taken }) => writes.some(isHere) || this.data.items[taken]?.[2].some(isHere),
    );
  }

  addRemarks() {
    const { remark, ending, finding, steps, opening } = this.data;
    /** @param {string} words @param {string} label @param {number} step */
    const pointing = (words, label, step) => {
      const go = () => {
        this.player.seek(step);
        this.player.element.focus({ preventScroll: true }); // so that Space plays
      };
      return make("p", {}, words, button(label, go));
    };
    part("#remarks").append(
      make("p", {}, remark),
      pointing(ending, "Go to the end", steps.length - 1),
    );
    if (finding.line > 0)
      part("#remarks").append(
        pointing(`Line ${finding.line}: ${finding.words}`, "Go there", opening),
      );
  }

  addKey() {
    const meanings = {
      current: "current",
      waiting: "waiting",
      done: "taken earlier",
      halo: "just written, or wrong",
    };
    const samples = Object.entries(meanings).map(([look, words]) => {
      const square = svgElement("rect", { class: look, x: 2, y: 2, width: 16, height: 16, rx: 3 });
      const sample = svgElement("svg", { class: "fig", viewBox: "0 0 20 20" });
      sample.append(svgElement("g", { class: "written" }, square));
      return make("span", {}, sample, words);
    });
    if (this.pictures.length > 0) this.stepper.picture.append(make("p", { id: "key" }, ...samples));
  }

  /** @param {number} position @returns {Frame} */
  frameAt(position) {
    const { steps, items, queues, variables } = this.data;
    const step = steps[position];
    const state = (this.state = new ReplayState(this.data, position));
    this.pictures.forEach((picture, sheet) => this.showSheet(sheet, picture, position));
    return {
      ...step,
      note: `Line ${step.line}: ${step.note}`,
      printed: state.printed,
      queues: state.queues.map(({ size, items: held }, queue) => {
        /** @type {Chip[]} */
        const chips = held
          .slice(0, 40)
          .map((item) => [items[item][0], state.taken.has(item) ? "taken" : ""]);
        if (size > chips.length) chips.push([`${size - chips.length} more`, ""]);
        return [queues[queue], chips];
      }),
      variables: state.values
        .flatMap((text, variable) => {
          const look = step.values.some(([changed]) => changed === variable) ? "changed" : "";
          return text === ""
            ? []
            : [/** @type {Chip} */ ([`${variables[variable]} = ${text}`, look])];
        })
        .reverse(),
    };
  }

  /** @param {number} sheet @param {BoardPicture} picture @param {number} position */
  showSheet(sheet, picture, position) {
    const { blank, right } = this.data.sheets[sheet];
    const { taken, queues, current, entries } = this.state;
    const waiting = queues.flatMap(({ items }) => items).filter((item) => !taken.has(item));
    /** @type {string[]} */
    const looks = [];
    for (const [look, items] of Object.entries({ done: taken, waiting, current: [current] })) {
      for (const item of items) {
        for (const [s, place] of this.data.items[item]?.[2] ?? [])
          if (s === sheet) looks[place] = look;
      }
    }
    picture.show((place) => {
      const label = picture.board.labels[place];
      const { text, step } = entries[sheet][place] ?? { text: "", step: -1 };
      const isCopy = picture.board.kind === "grid" && text === `'${label}'`;
      const isBlank = isCopy || text === blank;
      const isWrong = position === this.player.last && place in right && right[place] !== text;
      let look = looks[place] ?? (label === "#" ? "wall" : "plain");
      if (isBlank) look += " blank";
      if (isWrong) look += " wrong";
      if (step === position && !isBlank) look += " written";
      const entry = isCopy || (isBlank && label === "#") ? "" : entryText(text);
      return { look, entry, should: isWrong ? `should be ${right[place]}` : "" };
    });
  }
}

new ReplayPage(JSON.parse(part("#recording").textContent));
