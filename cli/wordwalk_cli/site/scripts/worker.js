// wordwalk's Python, in a worker. Its parts are loaded when a request first lacks one.

const FOLDER = new URL("../python/", import.meta.url);
const [SCOPE, VERSION] = [new URL("../../", FOLDER).pathname, FOLDER.pathname.split("/").at(-3)];
const OFFLINE = "this part of wordwalk is not on this device yet; go online once, and try again";

const loaded = new Set();
const starting = start();

/** The service worker may not be in charge yet, so a part is kept here too. */
async function fetched(name) {
  const address = new URL(name, FOLDER);
  const response = await fetch(address).catch(() => null);
  if (response?.status === 404) throw new Error("this site has been updated; reload the page");
  if (!response?.ok) throw new Error(OFFLINE);
  try {
    const kept = await caches.open(`wordwalk ${SCOPE} ${VERSION}`);
    if (!(await kept.match(address))) await kept.put(address, response.clone());
  } catch {}
  return response;
}

async function start() {
  const { loadPyodide } = await import(`${FOLDER}pyodide.mjs`);
  const [python, core, parts] = await Promise.all([
    loadPyodide({ indexURL: FOLDER.href, stderr: () => {} }),
    fetched("core.zip").then((response) => response.arrayBuffer()),
    fetched("parts.json").then((response) => response.json()),
  ]);
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  const unpack = (zip) => python.unpackArchive(zip, "zip", { extractDir });
  unpack(core);
  return { unpack, parts, answer: python.pyimport("wordwalk_cli.web.in_browser").answer };
}

async function reply({ route, fields, body }) {
  const { unpack, parts, answer } = await starting;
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
    unpack(await (await fetched(`${part}.zip`)).arrayBuffer());
    loaded.add(part);
  }
}

addEventListener("message", async ({ data }) => {
  try {
    postMessage({ reply: await reply(data) });
  } catch (error) {
    // Python's own errors end with the line that matters. After any, it starts afresh.
    const message = String(error.message).trim().split("\n").at(-1);
    postMessage({ reply: { error: { message } }, isSpent: message !== OFFLINE || !loaded.size });
  }
});
starting.then(() => postMessage({ isReady: true })).catch(() => {});
