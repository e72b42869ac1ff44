/** The page's side of the one Python worker. */

import { foreignPhrases, lang, languageRoot, say, serviceWorkers, siteRoot } from "../site.js";

const WORKER = new URL("worker.js", import.meta.url);
// Seconds without a message from the worker. A download reports its progress, so a slow one never times out.
const OVERDUE = 4;
const START_TIMEOUT = 20;
const ANSWER_TIMEOUT = 30;

/** Python could not answer. The message is for the reader. */
export class PythonFailure extends Error {
  /**
   * @param {string} reason the end of a `python.` key in the page's words
   * @param {Record<string, string>} [place] the file and the line, if those words name them
   */
  constructor(reason, place) {
    super(say(`python.${reason}`, place));
  }
}

/** @type {Worker | null} */
let worker = null;
/** @type {Promise<unknown> | null} */
let started = null;
let ready = false;
let lastId = 0;
let watchdog = 0;
let silentSeconds = 0;
let deviceRows = "";
/** The rows that the worker holds. */
let sentRows = "";
/** @type {string[]} the fight whose events the worker holds, then their ids */
let sentFight = [];
/** @type {Map<number, { resolve: (reply: string) => void, reject: (error: Error) => void }>} */
const waiting = new Map();
/** @type {Map<Promise<unknown>, () => void>} the questions under way, and how each says that it is overdue */
const questions = new Map();

export function isPythonReady() {
  return ready;
}

/** Start Python, unless it is running or on its way. */
export function startPython() {
  if (!started) {
    if (typeof WebAssembly !== "object") return Promise.reject(new PythonFailure("unsupported"));
    try {
      worker = takeEarlyWorker() ?? newWorker(serviceWorkers()?.controller ? "saved" : "");
    } catch {
      return Promise.reject(new PythonFailure("unsupported"));
    }
    worker.onmessage = ({ data }) => {
      silentSeconds = 0;
      if (data.failure) return stopPython(data.failure, data.place);
      waiting.get(data.id)?.resolve(data.reply);
      waiting.delete(data.id);
      if (!waiting.size) clearInterval(watchdog);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // What came in place of the script must not stay in the browser's cache.
      fetch(WORKER, { cache: "reload" }).catch(() => {});
      stopPython(ready ? "crashed" : "download");
    };
    started = send("").then((kind) => {
      ready = true;
      document.documentElement.dataset.python = kind;
    });
  }
  return started;
}

/** @param {string} role see worker/main.js */
export function newWorker(role) {
  return new Worker(WORKER, { type: "module", name: `${navigator.maxTouchPoints} ${role}` });
}

/** Wait for Python's start and for the questions under way, however they end. */
export function untilPythonRests() {
  return Promise.allSettled([started, ...questions.keys()]);
}

/** Whether Python has been silent for so long that it may have hung. A slow phone may yet get its answer. */
export function isPythonOverdue() {
  return waiting.size > 0 && silentSeconds >= OVERDUE;
}

/**
 * End the worker and fail what was waiting on it. The next question starts a new one.
 * @param {string} reason
 * @param {Record<string, string>} [place]
 */
export function stopPython(reason, place) {
  worker?.terminate();
  worker = started = null;
  ready = false;
  sentFight = [];
  sentRows = "";
  clearInterval(watchdog);
  for (const call of waiting.values()) call.reject(new PythonFailure(reason, place));
  waiting.clear();
}

/**
 * Run one of the operations of `site_calculators.worker`. A user's mistake comes back as `{error}`.
 * @param {string} operation
 * @param {Record<string, unknown>} data
 * @param {{ id: string, events: { id: string }[] }} [fight] the one that the question is about
 * @param {() => void} [onOverdue] called each second that it is so. By default, `paravent:overdue` carries the answer to come.
 * @returns {Promise<any>}
 */
export function askPython(operation, data, fight, onOverdue) {
  const answer = exchange(operation, data, fight).finally(() => questions.delete(answer));
  questions.set(answer, onOverdue ?? (() => dispatchEvent(new CustomEvent("paravent:overdue", { detail: answer }))));
  return answer;
}

/** @type {typeof askPython} */
async function exchange(operation, data, fight) {
  await startPython();
  const rows = String(data.house ?? deviceRows);
  // Thousands of rows would be slow to send at each keystroke.
  const house = rows === sentRows || (sentRows = rows);
  const request = JSON.stringify({ operation, lang, root: languageRoot.href, way_up: languageRoot.href === siteRoot.href ? "" : "../", fight: fight && unsentEvents(fight), ...data, house });
  const reply = JSON.parse(await send(request));
  for (const [phrase, parts] of Object.entries(reply?.untranslated ?? {})) foreignPhrases.set(phrase, parts);
  return reply;
}

/**
 * How many of a fight's events the worker already holds, and the others. Sending hundreds at each tap would be slow.
 * @param {{ id: string, events: { id: string }[] }} fight
 */
function unsentEvents({ id, events }) {
  const differing = events.findIndex((event, at) => event.id !== sentFight[at + 1]);
  const known = sentFight[0] !== id ? 0 : differing < 0 ? events.length : differing;
  sentFight = [id, ...events.map((event) => event.id)];
  return { known, events: events.slice(known) };
}

/**
 * Set this device's house rows, which go with every question. `paravent:house` announces a change.
 * @param {string} records JSON text, or "" for none
 */
export function setDeviceRows(records) {
  if (records === deviceRows) return;
  deviceRows = records;
  dispatchEvent(new Event("paravent:house"));
}

export function getDeviceRows() {
  return deviceRows;
}

/**
 * @param {string} request
 * @returns {Promise<string>}
 */
function send(request) {
  return new Promise((resolve, reject) => {
    if (!worker) return reject(new PythonFailure("crashed"));
    if (!waiting.size) watch();
    waiting.set(++lastId, { resolve, reject });
    worker.postMessage({ id: lastId, request });
  });
}

/** Counts ticks, not time, so that a phone's sleep does not cause a timeout. */
function watch() {
  silentSeconds = 0;
  watchdog = window.setInterval(() => {
    if (++silentSeconds >= (ready ? ANSWER_TIMEOUT : START_TIMEOUT)) stopPython("timeout");
    if (isPythonOverdue()) for (const report of questions.values()) report();
  }, 1000);
}

/** The worker that the page's inline script starts for a permalink. */
function takeEarlyWorker() {
  const early = window.paraventWorker;
  delete window.paraventWorker;
  return early;
}
