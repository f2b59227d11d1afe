// How a request reaches wordwalk on the static site: it waits its turn for Python in a worker.

const GRACE = 1500; // Milliseconds for unwanted work to end, since a new Python takes longer.

const keeper = navigator.serviceWorker;

let worker, running;
let turn = Promise.resolve();
let progress = {};

function startPython() {
  worker?.terminate();
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  progress = { stage: "starting" };
  worker.addEventListener("message", ({ data }) => {
    progress = data.progress ?? progress;
    // Not sooner, or a first visit would fetch everything twice.
    if (data.isReady) keeper?.register("offline.js").catch(() => {});
    if (data.isSpent) stopPython();
    if (data.reply) running(data.reply);
  });
  worker.addEventListener("error", () => {
    stopPython();
    running?.({ error: { message: "wordwalk could not start; are you online?", isPassing: true } });
  });
}

function stopPython() {
  worker.terminate();
  worker = null;
}

/** Python cannot be interrupted, so work that is no longer wanted ends with its worker. */
function run(message, signal) {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve({});
    let wasUnwanted = false;
    const giveUp = setInterval(() => {
      const isUnwanted = signal?.aborted && (signal.reason.isStop || progress.stage !== "starting");
      if (isUnwanted && wasUnwanted) {
        startPython();
        running({});
      }
      wasUnwanted = isUnwanted;
    }, GRACE);
    running = (reply) => {
      clearInterval(giveUp);
      resolve(reply);
    };
    if (!worker) startPython();
    worker.postMessage(message);
  });
}

/** Gives a reply's JSON; or if it is a file, its `blob` and `notes`. */
export async function send(route, given, { file = null, signal = null } = {}) {
  const fields = Object.fromEntries(new URLSearchParams(given));
  const body = () => (file ?? new Blob()).arrayBuffer();
  const mine = turn
    .then(async () => run({ route, fields, body: await body() }, signal))
    .catch(() => ({ error: { message: "that file cannot be read" } }));
  turn = mine;
  const stopped = new Promise((resolve) => signal?.addEventListener("abort", resolve));
  const reply = await Promise.race([mine, stopped]);
  signal?.throwIfAborted();
  if (!reply.undrawn) return reply;
  const png = await drawn(reply.undrawn).catch(() => null);
  if (!png) return { error: { message: "this browser cannot draw so large a PNG; choose SVG" } };
  return send(route, fields, { file: png, signal });
}

export const progressOf = async () => progress;

async function drawn({ svg_string: svg, width }) {
  const [image, canvas] = [new Image(), document.createElement("canvas")];
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const [, across, down] = svg.match(/viewBox="\S+ \S+ (\S+) (\S+)"/);
  [canvas.width, canvas.height] = [width, Math.round((width * down) / across)];
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

// The puzzle is in the address and the drafts, so nothing is lost when a new version reloads.
if (keeper?.controller) keeper.addEventListener("controllerchange", () => location.reload());
startPython();
