// Finds the sections whose prose holds every word that was typed.
"use strict";

/** @typedef {{url: string, page: string, heading: string, text: string}} Section */

/** @param {Section[]} sections @param {string[]} words in lower case */
function bestSections(sections, words) {
  const phrase = words.join(" ");
  return sections
    .map((section) => {
      const title = (section.heading || section.page).toLowerCase();
      const text = section.text.toLowerCase();
      const all = `${section.page.toLowerCase()} ${title} ${text}`;
      if (!words.every((word) => all.includes(word))) return { section, score: 0 };
      const inTitle = words.filter((word) => title.includes(word)).length;
      const asPhrase = Math.min(3, text.split(phrase).length - 1);
      const inLesson = section.url.startsWith("step") ? 4 : 0;
      return { section, score: 1 + 4 * inTitle + 3 * asPhrase + inLesson };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ section }) => section);
}

/** The words round the first match, with the match marked.
 * @param {string} text @param {string[]} words */
function excerpt(text, words) {
  const lower = text.toLowerCase();
  const found = [words.join(" "), ...words].find((word) => lower.includes(word)) ?? "";
  const at = lower.indexOf(found);
  const end = at + found.length;
  const from = at < 50 ? 0 : text.lastIndexOf(" ", at - 50) + 1;
  const to = text.indexOf(" ", end + 80);
  return [
    (from > 0 ? "… " : "") + text.slice(from, at),
    make("mark", {}, text.slice(at, end)),
    to === -1 ? text.slice(end) : `${text.slice(end, to)} …`,
  ];
}

/** Called by search-index.js. @param {Section[]} sections */
function setSearchIndex(sections) {
  const box = /** @type {HTMLInputElement} */ (part("#search"));
  const area = part(".search");
  const results = part("#results");

  function show() {
    const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
    results.hidden = words.length === 0;
    if (results.hidden) return;
    const links = bestSections(sections, words)
      .slice(0, 20)
      .map(({ url, page, heading, text }) => {
        const title = make("b", {}, heading ? `${page} › ${heading}` : page);
        return make("a", { href: url }, title, ...excerpt(text, words));
      });
    results.replaceChildren(...links);
    if (links.length === 0) results.append(make("p", {}, `Nothing matches “${box.value}”.`));
  }

  box.addEventListener("input", show);
  box.addEventListener("focus", show);
  area.addEventListener("keydown", (event) => {
    const stops = [box, ...results.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop === event.target);
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0 && !results.hidden) stops[1]?.click();
    else if (event.key === "Escape") {
      box.focus();
      results.hidden = true;
    } else return;
    event.preventDefault();
  });
  document.addEventListener("click", (event) => {
    if (event.target !== box) results.hidden = true;
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === box) return;
    event.preventDefault();
    box.focus();
  });
}
