/**
 * Searches away from the page's thread. It takes `{index, deviceRows, figures}` once, then each
 * `{query, asked, from, upTo}`, which asks for that stretch of the list.
 */

import { startEngine } from "./engine.js";

/** @import { Figures, Question, Stemmer, StoredIndex } from "./types.js" */
/** @typedef {ReturnType<typeof startEngine>} Engine */

// Enough to fill the list's window. The others wait for a pause in the typing.
const FIRST_PAGES = 4;
const PAUSE_MS = 200;
const REHEARSED_TITLES = 40;
const SITE_ROOT = new URL("../..", import.meta.url);

/** @type {Promise<Engine | void>} */
let started;
/** @type {Question | undefined} */
let latest;
/** @type {string[]} The files of the other languages' names, until the first question sends for them. */
let namesToFetch = [];
let lastAsked = -Infinity;

/** @param {Question} question */
async function answer(question) {
  latest = question;
  lastAsked = performance.now();
  const { query, asked, from, upTo } = question;
  const engine = await started;
  if (!engine || question !== latest) return;
  const { matches, nearMisses, render } = engine.search(query);
  /** @type {(start: number, end: number) => void} */
  const post = (start, end) => postMessage({ query, asked, matches, nearMisses, html: render(start, end), isRest: start > 0 });
  if (from) return post(from, upTo);
  post(0, FIRST_PAGES);
  if (matches + nearMisses > FIRST_PAGES) setTimeout(() => question === latest && post(FIRST_PAGES, upTo), PAUSE_MS);
  for (const path of namesToFetch.splice(0)) learnNames(engine, path);
}

/**
 * No answer waits for these. The last is given again if they change it.
 * @param {Engine} engine
 * @param {string} path
 */
async function learnNames(engine, path) {
  // Offline, only the languages that the reader saved are there.
  const names = await fetchJson(path).catch(() => null);
  if (!names || !latest) return;
  const { query } = latest;
  const top = () => {
    const { matches, render } = engine.search(query);
    return matches + render(0, FIRST_PAGES);
  };
  const before = top();
  engine.addNames(names);
  if (top() !== before) answer({ ...latest, from: 0 });
}

/** @param {string} address */
async function fetchJson(address) {
  return (await fetch(new URL(address, SITE_ROOT))).json();
}

/**
 * Without its stemmer, a language is still searched, as one that has none.
 * @param {[string, string]} stemmer its language and its path
 * @returns {Promise<[string, Stemmer | undefined]>}
 */
async function importStemmer([lang, path]) {
  const module = await import(new URL(path, SITE_ROOT).href).catch(() => undefined);
  return [lang, module?.default];
}

/** @param {{index: string, deviceRows: string, figures?: Figures}} settings */
async function start({ index, deviceRows, figures }) {
  /** @type {StoredIndex} */
  const stored = await fetchJson(index);
  const stemmers = await Promise.all(Object.entries(stored.stemmers).map(importStemmer));
  namesToFetch = stored.otherNames;
  const engine = startEngine(stored, Object.fromEntries(stemmers), deviceRows, figures);
  const titles = stored.pages.slice(0, REHEARSED_TITLES).map(({ entries }) => entries[0].title?.toLowerCase() ?? "");
  setTimeout(rehearse, 0, engine, [...new Set(titles.flatMap((title) => [title[0], title.slice(0, -1)]))].filter(Boolean));
  return engine;
}

/**
 * The first searches are several times slower than the next, so they are made while nobody is typing.
 * @param {Engine} engine
 * @param {string[]} queries
 */
function rehearse(engine, queries) {
  const wait = lastAsked + PAUSE_MS - performance.now();
  if (wait <= 0) engine.search(queries.shift() ?? "").render(0, FIRST_PAGES);
  if (queries.length) setTimeout(rehearse, wait, engine, queries);
}

self.onmessage = ({ data }) => {
  if (data.query) answer(data);
  else started = start(data).catch(() => postMessage({ failed: true }));
};
