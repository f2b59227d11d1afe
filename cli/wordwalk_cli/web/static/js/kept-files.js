// The user's files, which the browser keeps so that an address can name them.
// A private window may refuse. A file then lasts as long as the server remembers it.

import { $, onClick } from "../player/dom.js";
import { send } from "./transport.js";

const STORE = "wordwalk-files";
const PICTURE_LIFE = 24 * 60 * 60 * 1000; // Milliseconds.

const keyOf = (id) => `/kept/${encodeURIComponent(id)}`;
const inStore = (use) =>
  (globalThis.caches?.open(STORE) ?? Promise.reject()).then(use).catch(() => null);
const dated = (file) => new Response(file, { headers: { "X-Kept": String(Date.now()) } });

/** Drop old pictures. One that an earlier release kept has no date, and gets today's. */
const tidied = inStore(async (store) => {
  for (const key of await store.keys()) {
    const copy = await store.match(key);
    const date = copy.headers.get("X-Kept");
    if (!/^image|pdf/.test(copy.headers.get("Content-Type"))) continue;
    if (!date) await store.put(key, dated(await copy.blob()));
    else if (Date.now() - date > PICTURE_LIFE) await store.delete(key);
  }
});

export const keep = (id, file) => inStore((store) => store.put(keyOf(id), dated(file)));
export const keptCopy = (id) => tidied.then(() => inStore((store) => store.match(keyOf(id))));

onClick("#forget", async () => {
  await Promise.all([inStore(() => caches.delete(STORE)), send("upload/forget", {})]);
  $("#forgotten").textContent = "The files that you opened are forgotten.";
});
