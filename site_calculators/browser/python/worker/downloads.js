/** Python's files, each checked against the manifest. */

export const SCRIPT = "pyodide.asm.js";

export class Failure extends Error {
  /**
   * @param {string} reason the end of a `python.` key in the page's words
   * @param {unknown} cause
   */
  constructor(reason, cause) {
    super(reason, { cause });
  }
}

/**
 * @typedef {object} Manifest
 * @property {string} text all of it, for Python
 * @property {string} release a fingerprint of everything that Python is started from
 * @property {Record<string, { size: number, ending: string, sha256: string }>} files
 * @property {Record<string, string>} packages the archive of each
 * @property {string[]} authored the folders of the author's rule sets
 * @property {object} lock what `loadPyodide` needs of its lock file
 */

export const manifest = fetchManifest();

let lastProgress = -Infinity;

export function progress() {
  if (performance.now() - lastProgress < 100) return;
  lastProgress = performance.now();
  postMessage({});
}

/** @param {string} name */
export function address(name) {
  return new URL(name, import.meta.url).href;
}

/** The manifest describes the other files. It is always revalidated, so that they can safely come from the cache. */
async function fetchManifest() {
  /** @param {RequestCache} cache */
  async function read(cache) {
    const text = await (await fetch(address("site.json"), { cache })).text();
    return /** @type {Manifest} */ ({ ...JSON.parse(text), text });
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
export function hex(bytes) {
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
export function fetchPackage(name) {
  return download(`${name}.bin`).then(gunzip);
}

/** The author's rule sets, if there are any. */
export async function fetchOwnRules() {
  return (await manifest).authored.length ? [await fetchPackage("own-rules")] : [];
}

/** @param {string} name */
export async function importScript(name) {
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
export function refreshScript(name) {
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    // Its line ends may have changed on the way to the host.
    const text = (await (await fetch(address(name), { cache })).text()).replaceAll("\r\n", "\n");
    if (name === SCRIPT) await verify(name, new TextEncoder().encode(text));
  }
  return retryPastCache(attempt, name === SCRIPT ? "default" : "reload");
}

export async function compile() {
  /** @type {Promise<WebAssembly.Module | undefined> | undefined} */
  let streamed;
  const bytes = await download("pyodide.asm.wasm", (response) => {
    // Compiling as it arrives needs the right MIME type, which some hosts do not give.
    streamed = WebAssembly.compileStreaming?.(response.clone()).catch(() => undefined);
  });
  return (await streamed) ?? WebAssembly.compile(bytes);
}
