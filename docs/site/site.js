// What every page needs: the theme, the menu, folds, copy buttons, and helpers for other scripts.
// These are plain scripts, since a browser refuses modules from file://.
"use strict";

/**
 * Makes an element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} selector of an element that the page is known to have */
function part(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {string} label @param {() => void} action */
function button(label, action) {
  const element = make("button", { type: "button" }, label);
  element.addEventListener("click", action);
  return element;
}

/** @param {string} label @param {HTMLElement} source holds the text @param {() => string} text */
function copyButton(label, source, text) {
  const element = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      element.textContent = "Copied";
    } catch {
      // The browser keeps its clipboard from this page, so leave the last step to the reader.
      source.hidden = false;
      getSelection()?.selectAllChildren(source);
      element.textContent = "Selected: now copy";
    }
    setTimeout(() => (element.textContent = label), 2000);
  });
  return element;
}

/** @typedef {"localStorage" | "sessionStorage"} Store which a browser may refuse to a page */

/** @param {Store} store @param {string} key */
function recall(store, key) {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

/** @param {Store} store @param {string} key @param {string} value */
function remember(store, key, value) {
  try {
    window[store].setItem(key, value);
  } catch {
    // With storage turned off, the choice lasts for this page.
  }
}

/** @param {boolean} dark */
function showTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  document.querySelector("#theme")?.setAttribute("aria-pressed", String(dark));
}

function isDark() {
  return document.documentElement.dataset.theme === "dark";
}

function setUpTheme() {
  showTheme(isDark());
  part("#theme").addEventListener("click", () => {
    showTheme(!isDark());
    remember("localStorage", "theme", isDark() ? "dark" : "light");
  });
}

function setUpMenu() {
  const menu = part(".menu");
  const sidebar = part("#sidebar");
  /** @param {boolean} open */
  const show = (open) => {
    sidebar.classList.toggle("open", open);
    menu.setAttribute("aria-expanded", String(open));
  };
  show(false);
  menu.addEventListener("click", (event) => {
    event.preventDefault();
    show(!sidebar.classList.contains("open"));
    sidebar.querySelector("a")?.focus();
  });
  sidebar.addEventListener("click", () => show(false));
  document.querySelector(".search")?.addEventListener("focusin", () => show(false));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !sidebar.classList.contains("open")) return;
    show(false);
    menu.focus();
  });
}

/** Keeps folds as the reader left them, so that Back finds the page the same, and the same place. */
function rememberFolds() {
  const folds = [...document.querySelectorAll("details")];
  const key = `folds ${location.pathname}`;
  const before = recall("sessionStorage", key);
  if (before?.length === folds.length) folds.forEach((fold, i) => (fold.open = before[i] === "1"));
  const save = () => remember("sessionStorage", key, folds.map((fold) => +fold.open).join(""));
  for (const fold of folds) fold.addEventListener("toggle", save);
}

/** Opens the fold that belongs to the address, or follows a section to the page that now has it. */
function revealTarget() {
  const target = document.getElementById(location.hash.slice(1));
  const moved =
    target?.matches(".moved") && document.querySelector(`main a[href$=".html#${target.id}"]`);
  if (moved instanceof HTMLAnchorElement) location.replace(moved.href);
  document.getElementById(`${target?.id}-rules`)?.setAttribute("open", "");
  const fold = target?.closest("details") ?? (target?.matches("a") && target.nextElementSibling);
  if (!(fold instanceof HTMLDetailsElement) || fold.open) return;
  fold.open = true;
  target?.scrollIntoView();
}

function addCopyButtons() {
  for (const code of document.querySelectorAll(".fragment, pre.plain")) {
    if (!(code instanceof HTMLElement)) continue;
    const lines = code.matches("pre") ? [code] : [...code.querySelectorAll(".line")];
    const text = () => lines.map((line) => line.textContent.trimEnd()).join("\n") + "\n";
    const listing = make("div", { class: "listing" });
    code.replaceWith(listing);
    listing.append(code, copyButton("Copy", code, text));
  }
}

function prefersDark() {
  const chosen = recall("localStorage", "theme");
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

// Before the first paint, so that a dark page does not flash white.
showTheme(prefersDark());

document.addEventListener("DOMContentLoaded", () => {
  setUpTheme();
  setUpMenu();
  addCopyButtons();
  rememberFolds();
  revealTarget();
});
addEventListener("hashchange", revealTarget);
