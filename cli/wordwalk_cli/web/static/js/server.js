// Asking wordwalk. A newer question cancels an older one, so a late reply is never shown.

import { keep, keptCopy } from "./kept-files.js";
import { watch } from "./progress.js";
import { send } from "./transport.js";

class Refusal extends Error {
  retry;

  /** `facts` may name the `field` to blame, and say that it `isStop` or `isPassing`. */
  constructor(facts, notes = []) {
    super(facts.message);
    Object.assign(this, facts, { notes });
  }
}

/** Do some asking. A refusal goes to `onRefusal`, and a cancelled question ends in silence. */
export async function unlessRefused(work, onRefusal) {
  try {
    return await work();
  } catch (error) {
    if (error.isPassing) error.retry = () => unlessRefused(work, onRefusal);
    if (error instanceof Refusal) onRefusal(error);
    else if (error.name !== "AbortError") throw error;
  }
}

const stopped = () => new Refusal({ message: "you stopped this before it was done", isStop: true });

const pending = new Set();

export function cancelAll() {
  for (const controller of pending) controller.abort();
}

/** A function that asks, and whose every call cancels the one before. */
export function channel() {
  let latest;
  async function ask(route, params) {
    latest?.abort();
    const controller = new AbortController();
    latest = controller;
    const job = String(Math.random());
    const stopWatching = watch(job, () => controller.abort(stopped()));
    pending.add(controller);
    try {
      const result = await post(route, params, job, controller.signal);
      controller.signal.throwIfAborted();
      return result;
    } finally {
      pending.delete(controller);
      stopWatching();
    }
  }
  return Object.assign(ask, { cancel: () => latest?.abort() });
}

async function post(route, params, job, signal, resent = []) {
  const reply = await send(route, params, { job, signal });
  if (!reply.error) return reply;
  const { wanted } = reply.error;
  if (wanted && !resent.includes(wanted) && (await resend(wanted))) {
    return post(route, params, job, signal, [...resent, wanted]);
  }
  throw new Refusal(reply.error, reply.notes);
}

/** Send a file, and keep it in the browser for when the server has forgotten it. Gives its id. */
export async function upload(file, name = file.name) {
  const most = Number(document.documentElement.dataset.mostBytes);
  if (file.size > most) {
    throw new Refusal({ message: `this file is over the page's limit of ${most >> 20} MiB` });
  }
  const { id, error } = await send("upload", { name }, { file });
  if (error) throw new Refusal(error);
  await keep(id, file);
  return id;
}

export const nameOf = (id) => id.slice(id.indexOf("-") + 1);

async function resend(id) {
  const copy = await keptCopy(id);
  return copy && upload(await copy.blob(), nameOf(id));
}
