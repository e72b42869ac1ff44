/**
 * The worker that runs Python. The build joins this folder's modules into one script, so that its downloads start at once.
 *
 * It takes `{id, request}`, and posts `{id, reply}`, `{failure, place}`, or `{}` to report progress.
 * An empty request only waits for the start, and is told which kind that was.
 */

import { unpack } from "./disk.js";
import { Failure, fetchPackage, manifest, refreshScript, SCRIPT } from "./downloads.js";
import { dropSnapshot, findSnapshot, SNAPSHOT_CACHE } from "./snapshot.js";
import { makeSnapshot, restore, startDirectly, startStock } from "./starts.js";

/** @import { Python } from "./starts.js" */

/** Its name is all that a page can tell it before it starts. It is "saved" if a service worker serves that page. */
const [touchPoints, role] = self.name.split(" ");

// Pyodide avoids a crash on iPads, which it tells from Macs by a property that only pages have.
Object.defineProperty(navigator, "maxTouchPoints", { value: Number(touchPoints) });

async function start() {
  const snapshot = role === "saved" && (await findSnapshot());
  try {
    if (snapshot) return await restore(snapshot);
  } catch (error) {
    console.warn("Python starts without its snapshot.", error);
    await dropSnapshot();
  }
  try {
    return await startDirectly();
  } catch (error) {
    if (reasonFor(error) !== "crashed") throw error;
    console.warn("Python starts through loadPyodide.", error);
    // The browser's cache may hold another release's script.
    await Promise.all([SCRIPT, "worker.js"].map(refreshScript));
    return startStock();
  }
}

/** @param {unknown} error */
function reasonFor(error) {
  if (error instanceof Failure) return error.message;
  if (/out of memory|allocat|MemoryError/i.test(String(error))) return "memory";
  // The file is known to be whole, so it is the browser that will not run it.
  if (error instanceof WebAssembly.CompileError || error instanceof EvalError) return "unsupported";
  return "crashed";
}

/**
 * @param {Python} python
 * @param {string} request
 * @returns {Promise<string>}
 */
async function answer(python, request) {
  let reply;
  try {
    reply = python.serve(request);
  } catch (error) {
    // A browser's stack can run out before Python notices.
    if (/call stack|too much recursion/i.test(String(error))) throw await nestedTooDeeply(python, error);
    if (python.start === "restored") await dropSnapshot();
    throw error;
  }
  if (!reply.startsWith('{"needs"')) return reply;
  unpack(python.disk, await fetchPackage(JSON.parse(reply).needs));
  return answer(python, request);
}

/**
 * @param {Python} python
 * @param {unknown} error
 */
async function nestedTooDeeply(python, error) {
  const { authored } = await manifest;
  const [file, line] = python.frames().find(([path]) => authored.includes(path.split("/")[0])) ?? [];
  return Object.assign(new Failure(file ? "nested-at" : "nested", error), { place: { file, line } });
}

function serveRequests() {
  const started = start();
  // A failed start is reported in reply to the first request.
  started.catch(() => {});

  /** @param {{ id: number, request: string }} message */
  async function serve({ id, request }) {
    try {
      const python = await started;
      postMessage({ id, reply: request ? await answer(python, request) : python.start });
    } catch (error) {
      console.error(error);
      postMessage({ failure: reasonFor(error), place: Object(error).place });
    }
  }

  // In turn, even while one waits for a package: each only carries the fight's events since the one before.
  let served = Promise.resolve();
  self.onmessage = ({ data }) => (served = served.then(() => serve(data)));
}

/** One tab at a time. This worker listens to no message, so nothing of the reader's can reach its Python. */
async function keepSnapshot() {
  try {
    await navigator.locks.request(SNAPSHOT_CACHE, makeSnapshot);
  } catch (error) {
    console.warn("No snapshot of Python is kept.", error);
  }
  close();
}

if (role === "snapshot") keepSnapshot();
else serveRequests();
