// The bar that appears when a reply is slow in coming.

import { $, sentence } from "../player/dom.js";
import { progressOf } from "./transport.js";

const INTERVAL = 400; // Milliseconds.

const holder = $("#progress");
let shown = null; // The job that has the bar.

$("button", holder).addEventListener("click", () => shown?.cancel());

/** Follow a job until the function that is returned is called. */
export function watch(job, cancel) {
  const started = Date.now();
  const self = { cancel };
  let timer = setTimeout(poll, INTERVAL);

  async function poll() {
    const { stage = "working", done, best } = await progressOf(job);
    if (timer === null) return;
    timer = setTimeout(poll, INTERVAL);
    shown ??= self;
    if (shown !== self) return;
    const seconds = Math.round((Date.now() - started) / 1000);
    $("span", holder).textContent = `${sentence(stage)}… ${seconds} s`;
    $("small", holder).textContent = best ? `Best so far: ${best}` : "";
    if (typeof done === "number") $("progress", holder).value = done;
    else $("progress", holder).removeAttribute("value");
    holder.hidden = false;
  }

  return () => {
    clearTimeout(timer);
    timer = null;
    if (shown === self) [shown, holder.hidden] = [null, true];
  };
}
