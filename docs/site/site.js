// What every page needs: the theme, the menu, copy buttons, and helpers for the other scripts.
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

function savedTheme() {
  try {
    return localStorage.getItem("theme");
  } catch {
    return null;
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
    try {
      localStorage.setItem("theme", isDark() ? "dark" : "light");
    } catch {
      // With storage turned off, the choice lasts for this page.
    }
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
  document.addEventListener("keydown", (event) => event.key === "Escape" && show(false));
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

// Before the first paint, so that a dark page does not flash white.
showTheme(
  savedTheme() ? savedTheme() === "dark" : matchMedia("(prefers-color-scheme: dark)").matches,
);

document.addEventListener("DOMContentLoaded", () => {
  setUpTheme();
  setUpMenu();
  addCopyButtons();
});
