// Building elements. Text only ever goes in as text, never as markup.

/** @returns {any} */
export const $ = (selector, root = document) => root.querySelector(selector);
/** @returns {any[]} */
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** `target` is an element, or a selector of one. */
export function onClick(target, handle) {
  (typeof target === "string" ? $(target) : target).addEventListener("click", handle);
}

export function button(attributes, onclick, ...children) {
  return Object.assign(html("button", { type: "button", ...attributes }, ...children), { onclick });
}

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** With a capital, unless it begins with a file's name or a word's outline. */
export const sentence = (text) =>
  text.replace(/^[a-z](?=\p{Ll}*([ ,:]|$))/u, (c) => c.toUpperCase());

export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

const COLOURS = 6; // As in base.css.
export const colour = (index) => `colour${index % COLOURS}`;

export function showLines(holder, lines = []) {
  const tag = holder.matches("ul") ? "li" : "p";
  holder.replaceChildren(...lines.map((line) => html(tag, {}, sentence(line))));
}

export function showChain(list, words) {
  list.replaceChildren(...words.map((word, n) => html("li", { class: colour(n) }, word)));
}

/** Make a list's columns as wide as its longest word, so that none is broken. */
export function fitColumns(list, texts) {
  const lengths = texts.flatMap((text) => text.split(" ")).map((word) => [...word].length);
  list.style.setProperty("--longest", Math.max(0, ...lengths));
}

/** Tell a screen reader of a change that is otherwise only seen. */
export function announce(text) {
  $("#announcer").textContent = text;
}
