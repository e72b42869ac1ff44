/** The three ways to start Python, from the quickest to the surest, and the making of what the quickest needs. */

import { ENVIRONMENT, installRules, LIBRARY_FOLDER, unpack } from "./disk.js";
import { address, compile, fetchOwnRules, fetchPackage, importScript, manifest, progress, SCRIPT } from "./downloads.js";
import { Interpreter } from "./interpreter.js";
import { findSnapshot, isOfRelease, readSnapshot, writeSnapshot } from "./snapshot.js";

/**
 * @typedef {object} Python
 * @property {"restored" | "direct" | "stock"} start
 * @property {import("./disk.js").Disk} disk
 * @property {(request: string) => string} serve that of a `site_calculators.worker.Worker`
 * @property {() => string[][]} frames
 */

// A snapshot takes a third of this. The rest is left for the site's next release.
const ROOM_FOR_A_SNAPSHOT = 60e6;
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...new Uint8Array(18)]);

/**
 * @param {Response} snapshot
 * @returns {Promise<Python>}
 */
export async function restore(snapshot) {
  // The service worker has checked this file, and serves it from the same release as the manifest.
  const response = fetch(address("pyodide.asm.wasm"));
  const module = response.then(async (whole) =>
    whole.headers.get("Content-Type") === "application/wasm" ? WebAssembly.compileStreaming(whole) : WebAssembly.compile(await whole.arrayBuffer()),
  );
  const ownRules = manifest.then(({ release }) => {
    if (!isOfRelease(snapshot, release)) throw new Error("The snapshot is of another release");
    return fetchOwnRules();
  });
  const instance = importScript(SCRIPT).then(() => new Interpreter().instantiate(module));
  const [python, own, { sizes, serve, archives, write }] = await Promise.all([instance, ownRules, readSnapshot(snapshot), module]);
  python.install([...archives, ...own]);
  python.resume(sizes, write);
  python.run("site_calculators.snapshot", "wake", "");
  return embedded("restored", python, serve);
}

/** @returns {Promise<Python>} */
export async function startDirectly() {
  const { python } = await initialized(fetchOwnRules());
  return embedded("direct", python, python.run("site_calculators.worker", "start", (await manifest).text));
}

/**
 * Through Pyodide's public interface alone. Its bridge needs more of the standard library, which is downloaded apart.
 * @returns {Promise<Python>}
 */
export async function startStock() {
  const [{ loadPyodide }, library, bridge, rules, own] = await Promise.all([
    importScript("pyodide.js"),
    fetchPackage("library"),
    fetchPackage("bridge"),
    fetchPackage("rules"),
    fetchOwnRules(),
  ]);
  const pyodide = await loadPyodide({
    indexURL: address("."),
    stdLibURL: URL.createObjectURL(new Blob([EMPTY_ZIP])),
    lockFileContents: (await manifest).lock,
    env: { ...ENVIRONMENT },
    /** @param {import("./disk.js").Disk} disk */
    async fsInit(disk) {
      // As files, since the two archives share some packages.
      for (const zip of [library, bridge]) unpack(disk, zip, LIBRARY_FOLDER);
      installRules(disk, [rules, ...own]);
      progress();
    },
  });
  progress();
  const serve = pyodide.pyimport("site_calculators.worker").start((await manifest).text);
  return { start: "stock", disk: pyodide.FS, serve, frames: () => [] };
}

/** Start a Python that no page ever speaks to, have it rehearse, and keep a snapshot of it. */
export async function makeSnapshot() {
  const { text, release, packages } = await manifest;
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (isOfRelease(await findSnapshot(), release) || quota - usage < ROOM_FOR_A_SNAPSHOT) return;
  const { python, archives } = await initialized(Promise.all([fetchPackage(packages.icepool)]));
  await writeSnapshot(python, python.run("site_calculators.snapshot", "rehearse", text), archives, release);
}

/** @param {Promise<Uint8Array[]>} unpacked the archives besides the library and Paravent's code */
async function initialized(unpacked) {
  const module = compile();
  const downloads = Promise.all([fetchPackage("library"), fetchPackage("rules"), unpacked]);
  const instance = importScript(SCRIPT).then(() => new Interpreter().instantiate(module));
  // The first failure ends the wait, whatever else is still on its way.
  const [python, parts] = await Promise.all([instance, downloads, module]);
  const archives = parts.flat();
  progress();
  python.install(archives);
  python.initialize();
  progress();
  return { python, archives };
}

/**
 * @param {Python["start"]} start
 * @param {Interpreter} python
 * @param {number} serve
 * @returns {Python}
 */
function embedded(start, python, serve) {
  return { start, disk: python.runtime.FS, serve: (request) => python.ask(serve, request), frames: () => python.frames() };
}
