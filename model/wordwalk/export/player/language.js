// A file to play carries the translations of these scripts' texts. The page is in English.

const catalogue = JSON.parse(document.querySelector("#catalogue")?.textContent ?? "{}");

export const say = (text, values = {}) =>
  (catalogue[text] ?? text).replace(/{(\w+)}/g, (_, name) => values[name]);

export const count = (one, many, n) =>
  catalogue[one]?.[n] ?? (n === 1 ? one : many).replace("{n}", n);
