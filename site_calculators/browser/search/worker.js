/** Searches away from the page's thread. It takes `{index, deviceRows, moreLabel, figures}` once, then each `{query, asked}`. */

import { startEngine } from "./engine.js";

// Enough to fill the list's window. The others wait for a pause in the typing.
const FIRST_PAGES = 4;
const PAUSE_MS = 200;

/** @type {Promise<ReturnType<typeof startEngine> | void>} */
let engine;
let latest = 0;

/**
 * @param {string} query
 * @param {number} asked
 */
async function answer(query, asked) {
  latest = asked;
  const search = await engine;
  if (!search || asked !== latest) return;
  const { count, render } = search(query);
  postMessage({ query, asked, count, html: render(0, FIRST_PAGES) });
  if (count <= FIRST_PAGES) return;
  setTimeout(() => asked === latest && postMessage({ query, asked, count, html: render(FIRST_PAGES, count), isRest: true }), PAUSE_MS);
}

self.onmessage = ({ data: { query, asked, index, deviceRows, moreLabel, figures } }) => {
  if (query) return answer(query, asked);
  engine = fetch(index)
    .then((response) => response.json())
    .then((stored) => startEngine(stored, deviceRows, moreLabel, figures))
    .catch(() => postMessage({ failed: true }));
};
