/**
 * Pyodide's CPython, embedded through Python's own C API.
 *
 * `loadPyodide` would also set up a bridge to JavaScript objects, an event loop and a package manager, which
 * take most of its start. Here one string goes in and one comes out, so none of them is loaded.
 */

import { ENVIRONMENT, installRules, LIBRARY_ZIP, writeFile } from "./disk.js";

/**
 * What pyodide.asm.js builds. Numbers are pointers, and 0 means that Python raised an exception.
 * @typedef {object} Runtime
 * @property {Record<string, string>} ENV
 * @property {import("./disk.js").Disk} FS
 * @property {Uint8Array} HEAPU8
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
 */

/**
 * The few things that are needed of what pyodide.asm.js gives to the WebAssembly module.
 * @typedef {object} Imports
 * @property {WebAssembly.Table} __indirect_function_table
 * @property {(bytes: number) => boolean} emscripten_resize_heap
 */

/** @typedef {{ bytes: number, functions: number }} Sizes those of the memory and of the table of functions */

// The module imports these two, but only the bridge calls them.
const NO_SENTINEL = { create_sentinel() {}, is_sentinel() {} };

export class Interpreter {
  /** @type {(line: string) => void} */
  print = console.log;
  lastErrorLine = "";
  runtime = /** @type {Runtime} */ ({});
  imports = /** @type {Imports} */ ({});

  /**
   * pyodide.asm.js must have been imported.
   * @param {Promise<WebAssembly.Module>} compiled
   */
  async instantiate(compiled) {
    /** @type {(settings: object) => Promise<Runtime>} */
    const create = Reflect.get(globalThis, "_createPyodideModule");
    this.runtime = await new Promise((resolve, reject) => {
      create({
        noInitialRun: true,
        print: (/** @type {string} */ line) => this.print(line),
        printErr: (/** @type {string} */ line) => console.error((this.lastErrorLine = line)),
        API: { config: {}, runtimeEnv: { IN_BROWSER: true, IN_BROWSER_WEB_WORKER: true } },
        preRun: [(/** @type {Runtime} */ runtime) => Object.assign(runtime.ENV, ENVIRONMENT)],
        /**
         * @param {WebAssembly.Imports & { env: Imports }} imports
         * @param {(instance: WebAssembly.Instance, module: WebAssembly.Module) => void} receive
         */
        instantiateWasm: (imports, receive) => {
          this.imports = imports.env;
          compiled.then(async (module) => receive(await WebAssembly.instantiate(module, { ...imports, sentinel: NO_SENTINEL }), module)).catch(reject);
        },
      }).then(resolve, reject);
    });
    return this;
  }

  /** @param {Uint8Array[]} archives the standard library, then what `installRules` takes */
  install([library, ...rules]) {
    writeFile(this.runtime.FS, LIBRARY_ZIP, library);
    installRules(this.runtime.FS, rules);
  }

  initialize() {
    this.runtime._Py_InitializeEx(0);
  }

  /** @returns {Sizes} */
  get sizes() {
    return { bytes: this.runtime.HEAPU8.length, functions: this.imports.__indirect_function_table.length };
  }

  /**
   * In place of `initialize`: take on the memory of an interpreter that was running.
   * @param {Sizes} sizes that interpreter's
   * @param {(memory: Uint8Array) => void} write
   */
  resume({ bytes, functions }, write) {
    if (bytes > this.sizes.bytes && !this.imports.emscripten_resize_heap(bytes)) throw new Error("Out of memory");
    // Pyodide adds a function for some browsers only, and a phone may pass for a desktop from one day to the next.
    if (this.sizes.functions !== functions) throw new Error("The memory points to other functions");
    write(this.runtime.HEAPU8);
  }

  /**
   * Call a module's function with a string. Gives the pointer to its result.
   * @param {string} module
   * @param {string} name
   * @param {string} text
   */
  run(module, name, text) {
    const owner = this.withText(module, this.runtime._PyImport_ImportModule);
    return this.call(this.withText(name, (pointer) => this.runtime._PyObject_GetAttrString(owner, pointer)), text);
  }

  /**
   * Call a function from a string to a string.
   * @param {number} callable
   * @param {string} text
   */
  ask(callable, text) {
    const result = this.call(callable, text);
    const reply = this.runtime.UTF8ToString(this.checked(this.runtime._PyUnicode_AsUTF8(result)));
    this.runtime._Py_DecRef(result);
    return reply;
  }

  /** The file and the line of each call under way, the innermost first. It works even if Python is beyond repair. */
  frames() {
    /** @type {string[][]} */
    const frames = [];
    this.print = (line) => frames.push(/File "(?:\/site\/)?(.+)", line (\d+)/.exec(line)?.slice(1) ?? [""]);
    this.runtime._dump_traceback();
    return frames;
  }

  /**
   * @param {number} callable
   * @param {string} text
   */
  call(callable, text) {
    const argument = this.withText(text, this.runtime._PyUnicode_FromString);
    const result = this.checked(this.runtime._PyObject_CallOneArg(callable, argument));
    this.runtime._Py_DecRef(argument);
    return result;
  }

  /**
   * @param {string} text
   * @param {(text: number) => number} call
   */
  withText(text, call) {
    const pointer = this.runtime.stringToNewUTF8(text);
    const result = this.checked(call(pointer));
    this.runtime._free(pointer);
    return result;
  }

  /** @param {number} pointer */
  checked(pointer) {
    if (pointer) return pointer;
    this.runtime._PyErr_Print();
    throw new Error(this.lastErrorLine);
  }
}
