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
 * @property {{ mkdir(path: string): void, writeFile(path: string, bytes: Uint8Array, options: object): void }} FS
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
 * @property {() => void} _PyGC_Disable
 * @property {() => void} _PyGC_Enable
 */

/**
 * @typedef {object} Parts The larger ones may still be on their way.
 * @property {Promise<WebAssembly.Module>} module
 * @property {Promise<Uint8Array>} library
 * @property {Promise<Uint8Array>} rules
 * @property {(name: string) => Promise<Uint8Array>} fetchPackage
 * @property {string} manifest
 * @property {string[]} exports those of the module that any script calls
 * @property {() => void} progress
 */

const ENVIRONMENT = { PYTHONHOME: "/", PYTHONPATH: "/rules.zip", PYTHONDONTWRITEBYTECODE: "1", LANG: "C.UTF-8" };

/**
 * @param {Parts} parts
 * @returns {Promise<(request: string) => Promise<string>>} the `handle` of a `site_calculators.worker.Worker`
 */
export async function startInterpreter({ module, library, rules, fetchPackage, manifest, exports, progress }) {
  let lastComplaint = "";
  const python = await instantiate(module, exports, (line) => console.error((lastComplaint = line)));
  progress();
  python.FS.mkdir("/lib");
  python.FS.writeFile("/lib/python313.zip", await library, { canOwn: true });
  python.FS.writeFile("/rules.zip", await rules, { canOwn: true });
  // There are no installed packages for `site` to look for.
  python.HEAP32[python._Py_NoSiteFlag / Int32Array.BYTES_PER_ELEMENT] = 1;
  python._Py_InitializeEx(0);
  progress();

  /** @param {number} pointer */
  function checked(pointer) {
    if (pointer) return pointer;
    python._PyErr_Print();
    throw new Error(lastComplaint);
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
  const handle = attribute(call(attribute(worker, "Worker"), manifest), "handle");
  setTimeout(python._PyGC_Enable, 500);

  return async function answer(request) {
    const result = call(handle, request);
    const reply = python.UTF8ToString(checked(python._PyUnicode_AsUTF8(result)));
    python._Py_DecRef(result);
    if (!reply.startsWith('{"needs"')) return reply;
    const { needs } = JSON.parse(reply);
    python.FS.writeFile(`/${needs}.zip`, await fetchPackage(needs), { canOwn: true });
    return answer(request);
  };
}

/**
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {string[]} used
 * @param {(line: string) => void} printErr
 * @returns {Promise<Runtime>}
 */
function instantiate(compiled, used, printErr) {
  /** @type {(settings: object) => Promise<Runtime>} */
  const create = Reflect.get(globalThis, "_createPyodideModule");
  return new Promise((resolve, reject) => {
    create({
      noInitialRun: true,
      printErr,
      API: { config: {}, runtimeEnv: { IN_BROWSER: true, IN_BROWSER_WEB_WORKER: true } },
      preRun: [(/** @type {Runtime} */ runtime) => Object.assign(runtime.ENV, ENVIRONMENT)],
      /**
       * @param {WebAssembly.Imports} imports
       * @param {(instance: WebAssembly.Instance, module: WebAssembly.Module) => void} receive
       */
      async instantiateWasm(imports, receive) {
        try {
          const module = await compiled;
          const { exports } = await WebAssembly.instantiate(module, leanImports(imports));
          const linked = used.filter((name) => name in exports).map((name) => [name, exports[name]]);
          receive({ exports: Object.fromEntries(linked) }, module);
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
