// How a request reaches `wordwalk serve`. The static site has another file in this one's place.

/** Gives a reply's JSON; or if it is a file, its `blob` and `notes`. */
export async function send(route, fields, { file = null, job = "", signal = null } = {}) {
  const query = new URLSearchParams(fields);
  const options = { method: "POST", body: file ?? query, signal, headers: { "X-Job": job } };
  try {
    const response = await fetch(`/api/${route}${file ? `?${query}` : ""}`, options);
    const isFile = response.headers.get("Content-Type") === "application/octet-stream";
    if (!isFile) return await response.json();
    return { blob: await response.blob(), notes: JSON.parse(response.headers.get("X-Notes")) };
  } catch {
    signal?.throwIfAborted();
    return { error: { message: "wordwalk does not answer; start it again with: wordwalk serve" } };
  }
}

export const progressOf = (job) => send("progress", { job });
