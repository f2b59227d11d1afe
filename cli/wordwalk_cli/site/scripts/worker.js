// wordwalk's Python, in a worker. Its parts are loaded when a request first lacks one.

const FOLDER = new URL("../python/", import.meta.url);
const [SCOPE, VERSION] = [new URL("../../", FOLDER).pathname, FOLDER.pathname.split("/").at(-3)];
const STALLED = 15_000; // Milliseconds in which nothing arrives.
const UPDATED = "this site has been updated; reload the page";
const DROPPED = "the connection failed, and this part of wordwalk is not on this device yet";

const [loaded, plainFetch, dropped] = [new Set(), fetch, Promise.withResolvers()];
// Opening it later could bring it back after a newer version of the site has deleted it.
const kept = self.caches?.open(`wordwalk ${SCOPE} ${VERSION}`).catch(() => null);
self.fetch = fetchWhole; // Pyodide would wait for ever for a file that does not come.
const starting = Promise.race([start(), dropped.promise]);

async function fetchWhole(address) {
  const controller = new AbortController();
  const watch = () => setTimeout(() => controller.abort(), STALLED);
  let timer = watch();
  try {
    const response = await plainFetch(address, { signal: controller.signal });
    if (!response.ok) throw response;
    const transform = (chunk, onward) => {
      clearTimeout(timer);
      timer = watch();
      onward.enqueue(chunk);
    };
    const body = new Response(response.body.pipeThrough(new TransformStream({ transform })));
    return new Response(await body.blob(), { headers: response.headers });
  } catch ({ status }) {
    const error = new Error(status === 404 ? UPDATED : DROPPED);
    dropped.reject(error);
    throw error;
  }
}

/** Unpack a part. The service worker may not be in charge yet, so it is kept here too. */
async function load(part, python) {
  const address = new URL(`${part}.zip`, FOLDER);
  const zip = await (await fetch(address)).arrayBuffer();
  const extractDir = (await python).runPython("import site; site.getsitepackages()[0]");
  (await python).unpackArchive(zip, "zip", { extractDir });
  loaded.add(part);
  await (await kept)?.put(address, new Response(zip)).catch(() => {});
}

async function start() {
  // An import has no time limit, so its file is fetched first.
  await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((name) => fetch(FOLDER + name)));
  const { loadPyodide } = await import(`${FOLDER}pyodide.mjs`);
  const python = loadPyodide({ indexURL: FOLDER.href, stderr: () => {} });
  const [listed] = await Promise.all([fetch(`${FOLDER}parts.json`), load("core", python)]);
  const { answer } = (await python).pyimport("wordwalk_cli.web.in_browser");
  return { python, parts: await listed.json(), answer };
}

async function reply({ route, fields, body }) {
  const { python, parts, answer } = await starting;
  const report = (progress) => postMessage({ progress: JSON.parse(progress) });
  report("{}");
  for (;;) {
    const result = answer(route, JSON.stringify(fields), new Uint8Array(body), report);
    const [text, bytes] = result.toJs();
    result.destroy();
    const told = JSON.parse(text);
    if (!told.lacks) return bytes ? { ...told, blob: new Blob([bytes]) } : told;
    const part = Object.keys(parts).find((name) => parts[name].includes(told.lacks));
    if (!part || loaded.has(part)) throw new Error(`this site lacks ${told.lacks}`);
    report('{"stage": "loading more of wordwalk"}');
    await load(part, python);
  }
}

addEventListener("message", async ({ data }) => {
  try {
    postMessage({ reply: await reply(data) });
  } catch (error) {
    // Python's own errors end with the line that matters. After any, it starts afresh.
    const last = String(error.message).trim().split("\n").at(-1);
    const message = /fetch|import.*module|module script|zip/i.test(last) ? DROPPED : last;
    postMessage({ reply: { error: { message, isPassing: true } }, isSpent: true });
  }
});
starting.then(() => postMessage({ isReady: true })).catch(() => {});
