// Turns what a learner types, and what a page says, into terms that can be compared.
"use strict";

/** Each line holds ways of saying one thing. Forms of a word, such as plurals, need no entry. */
const SYNONYMS = `
  segfault, segmentation fault, segmentation violation, seg fault, sigsegv, segv, core dumped, access violation, exc bad access, bus error, signal 11, exit code 139
  crash, blow up, dies, abort, sigabrt, runtime error, rte
  infinite loop, endless loop, never ends, never stops, never finishes, never terminates, never returns, never exits, keeps running, keeps going, not terminate, not end, not stop, not finish, forever, for ever, hang, freeze, frozen, stuck in a loop
  time limit, tle, timeout, time out, slow, takes too long, takes ages, inefficient
  memory limit, mle, out of memory, bad alloc, oom, too much memory, ram
  out of range, out of bounds, buffer overflow, past the end, invalid index
  wrong, incorrect, wa, bad
  not, no, never, without, forgot, forget, forgotten, nothing
  large, big, high, huge, enormous, massive, giant
  small, low, tiny, little
  too large, too big, too high, too long, bigger, larger, higher, longer, greater, more than expected
  too small, too low, too short, smaller, lower, shorter, less than expected
  one too many, one too large, one too big, one too high, one more, one higher, one bigger, one larger, one greater, one extra, too large by one, too big by one, too high by one
  one too few, one too small, one too low, one less, one fewer, one lower, one smaller, one short, too small by one, too low by one, short by one
  off by one, one off, one out, out by one, fencepost
  vertex, node
  route, path
  seen, visited, mark, explored
  push, enqueue
  pop, dequeue
  start, source, origin
  target, goal, destination, exit
  rectangle, rectangular, non square, not square
  answer, result, output, return value
  move, step
  list, vector, array
  input, test case
  wall, obstacle, blocked
  grid, maze, matrix, board, labyrinth
  cell, square, tile
  edge, border, boundary
  layer, level, frontier
  group, component, island, region
  parent, predecessor, prev
  neighbour, adjacent
  distance, dist
  unreachable, not reached, not be reached, no path, no route, no way, impossible
  isolated, loner, lonely, no neighbours, no friends
  bipartite, two colour, two teams
  backwards, reverse, opposite order, wrong way round
  twice, two times, duplicate, repeat, more than once, multiple times
  missing, left out, skip, lost, omit, ignore, not included, not counted, absent
  swap, mixed up, flip, transpose
  garbage, rubbish, junk, random, nonsense
  rebuild, reconstruct, retrace, walk back, trace back
  dfs, depth first
  bfs, breadth first
  bidirectional, both ends, search from both sides, meet in the middle, two ended
  multi source, many sources, several sources, multiple sources, several starts, multiple starts
  weight, cost, different costs, edges have costs
  complexity, time complexity, space complexity, big o, running time, what it costs
  install, set up, setup, command not found
  reset, start over, start again
  debug, debugger, gdb, lldb, breakpoint
  solution, walk through, walkthrough, reference answer
  vs code, vscode, visual studio code
  macos, mac, osx, macbook
`;

const SMALL_WORDS = new Set(
  `a am an and are as at be but by can code could do does for from get gets getting got has have how i if
  in is it its me mean means my of on or program should so still than that the then there this to was what when where which why
  will with would you your`.split(/\s+/),
);

/** @type {[RegExp, string][]} applied in turn, so that the forms and spellings of a word meet */
const ENDINGS = [
  [/^vertices$/, "vertex"],
  [/^indices$/, "index"],
  [/^children$/, "child"],
  [/(?<=...)our/, "or"],
  [/(?<=..[iy])z(?=e|ing|ation)/, "s"],
  [/(?<=..)ie[sd]$/, "y"],
  [/(?<=..[^su])s$/, ""],
  [/(?<=...)(ing|ed|ly|ion|ive)$/, ""],
  [/(?<=...)e$/, ""],
  [/(?<=..)([^aeiou\d])\1$/, "$1"],
];

/** @param {string} word */
const stem = (word) => ENDINGS.reduce((rest, [ending, to]) => rest.replace(ending, to), word);

/** Puts "expected 6, got 7" into words, since the numbers themselves say nothing.
 * @param {string} text */
function withNumbersCompared(text) {
  const expected = text.match(/\b(?:expect\w*|should be|instead of|and not)\W+(\d+)/)?.[1];
  const got = text.match(/\b(?:got|get|gives?|returns?|prints?|output)\W+(\d+)/)?.[1];
  if (expected === undefined || got === undefined) return text;
  const excess = Number(got) - Number(expected);
  const verdict = `${Math.abs(excess) === 1 ? "one " : ""}too ${excess > 0 ? "large" : "small"}`;
  return `${text.replace(/\b([2-9]|\d{2,})\b/g, "")} answer ${verdict} `;
}

/** The words of a text in lower case. A* and -1 survive, and a name_in_parts is also one word.
 * @param {string} text */
function wordsOf(text) {
  const spelt = text
    .toLowerCase()
    .replace(/\b(can['’]?t|cannot|won['’]?t|(do|does|did|is|are)n['’]?t)\b/g, "not")
    .replace(/['’]s\b/g, "")
    .replace(/\ba(\*|[ -]star\b)/g, "astar")
    .replace(/(?<!\w)(-1|minus one)\b/g, "minus1")
    .replace(/\b[a-z]+(_[a-z]+)+\b/g, (name) => `${name.replaceAll("_", "")} ${name}`)
    .replace(/\b1\b/g, "one")
    .replace(/\b0\b/g, "zero");
  return spelt.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** @type {Map<string, string>} from the stems of a phrase to its line's name */
const MEANINGS = new Map(
  SYNONYMS.trim()
    .split("\n")
    .flatMap((line, number) =>
      line.split(",").map((phrase) => [wordsOf(phrase).map(stem).join(" "), `=${number}`]),
    ),
);
const LONGEST_PHRASE = 4;

/**
 * A text as the things that it speaks of, in order. The longest phrase with synonyms counts as one.
 * @param {string[]} words
 * @returns {{meaning: string, stems: string[]}[]}
 */
function unitsOf(words) {
  const stems = words.map(stem);
  const units = [];
  for (let at = 0, length = 1; at < words.length; at += length) {
    const phrase = () => stems.slice(at, at + length).join(" ");
    length = Math.min(LONGEST_PHRASE, words.length - at);
    while (length > 1 && !MEANINGS.has(phrase())) --length;
    const telling = stems.slice(at, at + length).filter((_, i) => !SMALL_WORDS.has(words[at + i]));
    if (telling.length > 0)
      units.push({ meaning: MEANINGS.get(phrase()) ?? phrase(), stems: telling });
  }
  return units;
}

/** How many letters must be added, dropped, changed or swapped to turn one word into another.
 * @param {string} a @param {string} b */
function slipsBetween(a, b) {
  const table = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; ++i) {
    const row = [i];
    for (let j = 1; j <= b.length; ++j) {
      const changed = table[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(table[i - 1][j] + 1, row[j - 1] + 1, changed);
      if (swapped) row[j] = Math.min(row[j], table[i - 2][j - 2] + 1);
    }
    table.push(row);
  }
  return table[a.length][b.length];
}

/** The words of the site, for mending and finishing what is typed. */
class Vocabulary {
  /** @param {string[]} texts */
  constructor(texts) {
    /** @type {Map<string, number>} */
    const uses = new Map();
    for (const word of [...texts, SYNONYMS].flatMap(wordsOf))
      uses.set(word, (uses.get(word) ?? 0) + 1);
    this.commonestFirst = [...uses].sort((a, b) => b[1] - a[1]).map(([word]) => word);
    this.stems = new Set(this.commonestFirst.map(stem));
  }

  /** @param {string} word @param {boolean} unfinished whether more letters may be on their way */
  mend(word, unfinished) {
    if (this.stems.has(stem(word)) || /\d/.test(word)) return word;
    const finished = unfinished && this.commonestFirst.find((known) => known.startsWith(word));
    if (finished) return finished;
    const mostSlips = word.length >= 8 ? 2 : word.length >= 4 ? 1 : 0;
    for (let slips = 1; slips <= mostSlips; ++slips) {
      const near = this.commonestFirst.find(
        (known) =>
          known[0] === word[0] &&
          Math.abs(known.length - word.length) <= slips &&
          slipsBetween(word, known) === slips,
      );
      if (near) return near;
    }
    return word;
  }
}
