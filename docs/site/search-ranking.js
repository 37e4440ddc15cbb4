// Ranks the site's sections by relevance to a query, with BM25F: a term counts for more when it is
// rare on the site, and when it is in a short or important part of the section.
"use strict";

/** @typedef {{url: string, page: string, heading: string, text: string, signs: string, folded: string}} Section */

/** @type {{weight: number, read: (section: Section) => string}[]} */
const FIELDS = [
  { weight: 4, read: (section) => section.heading || section.page },
  { weight: 3, read: (section) => section.signs },
  { weight: 2, read: (section) => section.url.match(/^mistakes.html#(.*)/)?.[1] ?? "" },
  { weight: 1, read: (section) => `${section.text} ${section.folded}` },
  { weight: 0.3, read: (section) => section.page },
];
const SATURATION = 1.5; // BM25's k1
const LENGTH_EFFECT = 0.6; // BM25's b

/** The kinds of section, and how likely each is to be what a learner wants. The first to fit counts.
 * @type {[RegExp, number][]} */
const KINDS = [
  [/^mistakes\.html#.*-/, 1.15], // a symptom, above the mistakes that have it
  [/^mistakes\.html/, 0.7],
  [/^(contributing|teachers|faster|measurements|changelog|formats)\.html/, 0.55],
  [/^(group__|walkthrough_)/, 0.7],
  [/^(step|practice|exam|program)/, 1.1], // what teaches the subject
  [/./, 1],
];

/** @param {Section} section */
const fitness = ({ url }) => KINDS.find(([pattern]) => pattern.test(url))?.[1] ?? 1;

/**
 * What a text can be found by, and how much each term matters: its meanings, the very words that
 * it uses for them, and pairs of neighbouring meanings, which reward the same turn of phrase.
 * @param {string[]} words
 * @returns {[string, number][]}
 */
function termsOf(words) {
  return unitsOf(words).flatMap(({ meaning, stems }, i, units) => {
    /** @type {[string, number][]} */
    const terms = [[meaning, 1]];
    for (const word of stems) if (word !== meaning) terms.push([word, 0.4 / stems.length]);
    if (i > 0) terms.push([`${units[i - 1].meaning} ${meaning}`, 0.4]);
    return terms;
  });
}

/** @param {string[]} words */
const meaningOf = (words) =>
  unitsOf(words)
    .map(({ meaning }) => meaning)
    .join(" ");

class SearchIndex {
  /** @param {Section[]} sections */
  constructor(sections) {
    this.vocabulary = new Vocabulary(
      sections.flatMap((one) => FIELDS.map(({ read }) => read(one))),
    );
    /** @type {Map<string, Map<Section, number>>} for each term, how strongly each section has it */
    this.uses = new Map();
    this.size = sections.length;
    for (const { weight, read } of FIELDS) {
      const texts = sections.map((section) => wordsOf(read(section)));
      const usualLength = texts.flat().length / texts.filter((words) => words.length > 0).length;
      texts.forEach((words, i) => {
        const worth = weight / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * words.length) / usualLength);
        for (const [term] of termsOf(words)) {
          const uses = this.uses.get(term) ?? new Map();
          this.uses.set(term, uses.set(sections[i], (uses.get(sections[i]) ?? 0) + worth));
        }
      });
    }
  }

  /** The words of a query, with slips mended. @param {string} query */
  understand(query) {
    const spelt = withNumbersCompared(query.toLowerCase());
    const words = wordsOf(spelt);
    const unfinished = /\w$/.test(spelt) ? words.length - 1 : -1;
    return words.map((word, i) => this.vocabulary.mend(word, i === unfinished));
  }

  /** Best first. @param {string[]} words */
  find(words) {
    /** @type {Map<Section, number>} */
    const scores = new Map();
    for (const [term, importance] of new Map(termsOf(words))) {
      const uses = this.uses.get(term) ?? new Map();
      const rarity = Math.log(1 + (this.size - uses.size + 0.5) / (uses.size + 0.5));
      for (const [section, strength] of uses) {
        const score = (importance * rarity * strength) / (strength + SATURATION);
        scores.set(section, (scores.get(section) ?? 0) + score);
      }
    }
    // One rare word should not outweigh a section that has the whole question.
    const meanings = unitsOf(words).map(({ meaning }) => this.uses.get(meaning));
    for (const [section, score] of scores) {
      const shared = meanings.filter((uses) => uses?.has(section)).length;
      // A section that explains this very term comes before those that only use it.
      const explains = section.signs
        .split("; ")
        .some((sign) => meaningOf(wordsOf(sign)) === meaningOf(words));
      scores.set(
        section,
        score * (1 + shared / meanings.length) * fitness(section) * (explains ? 1.5 : 1),
      );
    }
    return [...scores].sort((a, b) => b[1] - a[1]).map(([section]) => section);
  }
}
