/**
 * The worker that runs Python. It starts as soon as it exists, and imports nothing before its downloads are on their way.
 *
 * It takes `{id, request}`, and posts `{id, reply}`, `{failure, place}`, or `{}` to report progress.
 * An empty request only waits for the start.
 */

const SCRIPT = "pyodide.asm.js";

class Failure extends Error {
  /**
   * @param {string} reason the end of a `python.` key in the page's words
   * @param {unknown} cause
   */
  constructor(reason, cause) {
    super(reason, { cause });
  }
}

let lastProgress = -Infinity;

function progress() {
  if (performance.now() - lastProgress < 100) return;
  lastProgress = performance.now();
  postMessage({});
}

/** @param {string} name */
function address(name) {
  return new URL(name, import.meta.url).href;
}

/** The manifest describes the other files. It is always revalidated, so that they can safely come from the cache. */
async function fetchManifest() {
  /** @param {RequestCache} cache */
  async function read(cache) {
    const text = await (await fetch(address("site.json"), { cache })).text();
    /** @type {{ files: Record<string, { size: number, ending: string, sha256: string }>, authored: string[] }} */
    const { files, authored } = JSON.parse(text);
    return { text, files, authored };
  }
  return retryPastCache(read, "no-cache");
}

/**
 * The browser's cache may hold another release's file, or a captive portal's page: the second try goes past it.
 * @template T
 * @param {(cache: RequestCache) => Promise<T>} attempt
 * @param {RequestCache} first
 */
async function retryPastCache(attempt, first) {
  try {
    return await attempt(first).catch(() => attempt("reload"));
  } catch (error) {
    throw new Failure("download", error);
  }
}

/**
 * @param {string} name
 * @param {RequestCache} cache
 * @param {(response: Response) => void} [onResponse]
 */
async function fetchWhole(name, cache, onResponse) {
  const response = await fetch(address(name), { cache });
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  onResponse?.(response);
  const reader = response.body.getReader();
  const bytes = new Uint8Array((await manifest).files[name].size);
  let length = 0;
  for (let chunk; (chunk = (await reader.read()).value); length += chunk.length) {
    bytes.set(chunk, length);
    progress();
  }
  return verify(name, bytes.subarray(0, length));
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function verify(name, bytes) {
  const { size, ending, sha256 } = (await manifest).files[name];
  // Over plain HTTP a browser offers no digests, but each archive ends with a checksum.
  const isWhole = bytes.length === size && hex(bytes.subarray(-ending.length / 2)) === ending;
  if (isWhole && (!crypto.subtle || hex(await crypto.subtle.digest("SHA-256", bytes)) === sha256)) return bytes;
  throw new Error(`${name} is not the file that was built`);
}

/** @param {ArrayBuffer | Uint8Array} bytes */
function hex(bytes) {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} name
 * @param {(response: Response) => void} [onResponse]
 */
function download(name, onResponse) {
  return retryPastCache((cache) => fetchWhole(name, cache, onResponse), "default");
}

/**
 * The build compresses the archives itself, since many hosts would not.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function gunzip(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {string} name */
function fetchPackage(name) {
  return download(`${name}.bin`).then(gunzip);
}

/** @param {string} name */
async function importScript(name) {
  try {
    return await import(address(name));
  } catch {
    await refreshScript(name);
    // A failed import is remembered by its address.
    return import(`${address(name)}#again`).catch((error) => {
      throw new Failure(name === SCRIPT && error instanceof SyntaxError ? "unsupported" : "download", error);
    });
  }
}

/**
 * A script is imported unchecked. This replaces a wrong one in the browser's cache.
 * @param {string} name
 */
function refreshScript(name) {
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    // Its line ends may have changed on the way to the host.
    const text = (await (await fetch(address(name), { cache })).text()).replaceAll("\r\n", "\n");
    if (name === SCRIPT) await verify(name, new TextEncoder().encode(text));
  }
  return retryPastCache(attempt, name === SCRIPT ? "default" : "reload");
}

async function compile() {
  /** @type {Promise<WebAssembly.Module | undefined> | undefined} */
  let streamed;
  const bytes = await download("pyodide.asm.wasm", (response) => {
    // Compiling as it arrives needs the right MIME type, which some hosts do not give.
    streamed = WebAssembly.compileStreaming?.(response.clone()).catch(() => undefined);
  });
  return (await streamed) ?? WebAssembly.compile(bytes);
}

/** @returns {Promise<(request: string) => Promise<string>>} */
async function start() {
  // Pyodide avoids a crash on iPads, which it tells from Macs by a property that only pages have.
  Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name) });
  const own = manifest.then(({ authored }) => (authored.length ? fetchPackage("own-rules") : null));
  const downloads = /** @type {const} */ ([compile(), fetchPackage("library"), fetchPackage("rules"), own]);
  const [module, library, rules] = downloads;
  const running = Promise.all([importScript("interpreter.js"), manifest, importScript(SCRIPT)]).then(
    async ([/** @type {typeof import("./interpreter.js")} */ interpreter, { text, authored }]) => {
      try {
        return await interpreter.startInterpreter({ module, library, rules, own, fetchPackage, manifest: text, authored, progress });
      } catch (error) {
        if (reasonFor(error) === "crashed") await Promise.all([SCRIPT, "interpreter.js"].map(refreshScript));
        throw error;
      }
    },
  );
  // The first failure ends the wait, whatever else is still on its way.
  return (await Promise.all([running, ...downloads]))[0];
}

/** @param {unknown} error */
function reasonFor(error) {
  if (error instanceof Failure) return error.message;
  if (/out of memory|allocat|MemoryError/i.test(String(error))) return "memory";
  // The file is known to be whole, so it is the browser that will not run it.
  if (error instanceof WebAssembly.CompileError || error instanceof EvalError) return "unsupported";
  return "crashed";
}

const manifest = fetchManifest();
const started = start();
// A failed start is reported in reply to the first request.
started.catch(() => {});

/** @param {{ id: number, request: string }} message */
async function serve({ id, request }) {
  try {
    const handle = await started;
    postMessage({ id, reply: request && (await handle(request)) });
  } catch (error) {
    console.error(error);
    const { reason, place } = Object(error);
    postMessage(place ? { failure: reason, place } : { failure: reasonFor(error) });
  }
}

// In turn, even while one waits for a package: each only carries the fight's events since the one before.
let served = Promise.resolve();
self.onmessage = ({ data }) => (served = served.then(() => serve(data)));
