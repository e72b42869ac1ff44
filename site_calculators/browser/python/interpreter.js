/**
 * Pyodide's CPython, embedded through Python's own C API.
 *
 * `loadPyodide` would also set up a bridge to JavaScript objects, an event loop and a package manager, which
 * take most of its start. Here one string goes in and one comes out, so none of them is loaded.
 */

/**
 * What pyodide.asm.js builds. Numbers are pointers, and 0 means that Python raised an exception.
 * @typedef {object} Runtime
 * @property {Record<string, string>} ENV
 * @property {Record<"mkdirTree" | "chdir", (path: string) => void> & { writeFile(path: string, bytes: Uint8Array, options: object): void }} FS
 * @property {Int32Array} HEAP32
 * @property {number} _Py_NoSiteFlag
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(text: number) => string} UTF8ToString
 * @property {(pointer: number) => void} _free
 * @property {(signalHandlers: number) => void} _Py_InitializeEx
 * @property {(object: number) => void} _Py_DecRef
 * @property {(name: number) => number} _PyImport_ImportModule
 * @property {(object: number, name: number) => number} _PyObject_GetAttrString
 * @property {(callable: number, argument: number) => number} _PyObject_CallOneArg
 * @property {(text: number) => number} _PyUnicode_FromString
 * @property {(object: number) => number} _PyUnicode_AsUTF8
 * @property {() => void} _PyErr_Print
 * @property {() => void} _dump_traceback
 * @property {() => void} _PyGC_Disable
 * @property {() => void} _PyGC_Enable
 */

/**
 * @typedef {object} Parts The larger ones may still be on their way.
 * @property {Promise<WebAssembly.Module>} module
 * @property {Promise<Uint8Array>} library
 * @property {Promise<Uint8Array>} rules
 * @property {Promise<Uint8Array | null>} own the author's rule sets, if there are any
 * @property {(name: string) => Promise<Uint8Array>} fetchPackage
 * @property {string} manifest
 * @property {string[]} authored the folders of the author's rule sets
 * @property {() => void} progress
 */

// An author's code and packages are real files here, so that they can open those that lie beside them.
const FOLDER = "/site";
const ENVIRONMENT = { PYTHONHOME: "/", PYTHONPATH: `/rules.zip:${FOLDER}`, PYTHONDONTWRITEBYTECODE: "1", LANG: "C.UTF-8" };

/**
 * @param {Parts} parts
 * @returns {Promise<(request: string) => Promise<string>>} the `serve` of a `site_calculators.worker.Worker`
 */
export async function startInterpreter({ module, library, rules, own, fetchPackage, manifest, authored, progress }) {
  let lastErrorLine = "";
  let print = console.log;
  const python = await instantiate(module, {
    print: (line) => print(line),
    printErr: (line) => console.error((lastErrorLine = line)),
  });
  progress();
  python.FS.mkdirTree("/lib");
  python.FS.mkdirTree(FOLDER);
  python.FS.chdir(FOLDER);
  python.FS.writeFile("/lib/python313.zip", await library, { canOwn: true });
  python.FS.writeFile("/rules.zip", await rules, { canOwn: true });
  await own.then((zip) => zip && unpack(python, zip));
  // There are no installed packages for `site` to look for.
  python.HEAP32[python._Py_NoSiteFlag / Int32Array.BYTES_PER_ELEMENT] = 1;
  python._Py_InitializeEx(0);
  progress();

  /** @param {number} pointer */
  function checked(pointer) {
    if (pointer) return pointer;
    python._PyErr_Print();
    throw new Error(lastErrorLine);
  }

  /**
   * @param {string} text
   * @param {(text: number) => number} call
   */
  function withText(text, call) {
    const pointer = python.stringToNewUTF8(text);
    const result = checked(call(pointer));
    python._free(pointer);
    return result;
  }

  /**
   * @param {number} owner
   * @param {string} name
   */
  const attribute = (owner, name) => withText(name, (text) => python._PyObject_GetAttrString(owner, text));

  /**
   * @param {number} callable
   * @param {string} text
   */
  function call(callable, text) {
    const argument = withText(text, python._PyUnicode_FromString);
    const result = checked(python._PyObject_CallOneArg(callable, argument));
    python._Py_DecRef(argument);
    return result;
  }

  // Imports leave almost no garbage to look for.
  python._PyGC_Disable();
  const worker = withText("site_calculators.worker", python._PyImport_ImportModule);
  withText("site_calculators.answering", python._PyImport_ImportModule);
  const serve = attribute(call(attribute(worker, "Worker"), manifest), "serve");
  setTimeout(python._PyGC_Enable, 500);

  /**
   * A browser's stack can run out before Python notices. Python is then beyond repair, but can still say where it was.
   * @param {string} request
   */
  function ask(request) {
    try {
      return call(serve, request);
    } catch (error) {
      if (!/call stack|too much recursion/i.test(String(error))) throw error;
      /** @type {string[][]} */
      const frames = [];
      print = (line) => frames.push(/File "(?:\/site\/)?(.+)", line (\d+)/.exec(line)?.slice(1) ?? [""]);
      python._dump_traceback();
      const [file, line] = frames.find(([path]) => authored.includes(path.split("/")[0])) ?? [];
      throw Object.assign(/** @type {Error} */ (error), { reason: file ? "nested-at" : "nested", place: { file, line } });
    }
  }

  return async function answer(request) {
    const result = ask(request);
    const reply = python.UTF8ToString(checked(python._PyUnicode_AsUTF8(result)));
    python._Py_DecRef(result);
    if (!reply.startsWith('{"needs"')) return reply;
    const { needs } = JSON.parse(reply);
    unpack(python, await fetchPackage(needs));
    return answer(request);
  };
}

/**
 * The build's zip files are not compressed: each file follows its header, of 30 bytes, and its name.
 * @param {Runtime} python
 * @param {Uint8Array} zip
 */
function unpack({ FS }, zip) {
  const numbers = new DataView(zip.buffer, zip.byteOffset);
  for (let at = 0; numbers.getUint32(at, true) === 0x04034b50; ) {
    const start = at + 30 + numbers.getUint16(at + 26, true);
    const path = `${FOLDER}/${new TextDecoder().decode(zip.subarray(at + 30, start))}`;
    at = start + numbers.getUint32(at + 18, true);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, zip.subarray(start, at), { canOwn: true });
  }
}

/**
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Record<"print" | "printErr", (line: string) => void>} output
 * @returns {Promise<Runtime>}
 */
function instantiate(compiled, output) {
  /** @type {(settings: object) => Promise<Runtime>} */
  const create = Reflect.get(globalThis, "_createPyodideModule");
  return new Promise((resolve, reject) => {
    create({
      noInitialRun: true,
      ...output,
      API: { config: {}, runtimeEnv: { IN_BROWSER: true, IN_BROWSER_WEB_WORKER: true } },
      preRun: [(/** @type {Runtime} */ runtime) => Object.assign(runtime.ENV, ENVIRONMENT)],
      /**
       * @param {WebAssembly.Imports} imports
       * @param {(instance: WebAssembly.Instance, module: WebAssembly.Module) => void} receive
       */
      async instantiateWasm(imports, receive) {
        try {
          const module = await compiled;
          receive(await WebAssembly.instantiate(module, leanImports(imports)), module);
        } catch (error) {
          reject(error);
        }
      },
    }).then(resolve, reject);
  });
}

/**
 * Stand-ins for what only the bridge and WebGL call. Emscripten would compile a wrapper for each WebGL function.
 * @param {WebAssembly.Imports} imports
 */
function leanImports(imports) {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const addresses = new Proxy(imports["GOT.func"], {
    get: (table, /** @type {string} */ name) => (name.startsWith("emscripten_gl") ? nowhere : table[name]),
  });
  return { ...imports, "GOT.func": addresses, sentinel: { create_sentinel() {}, is_sentinel() {} } };
}
