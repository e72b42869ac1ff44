/**
 * Searches away from the page's thread. It takes `{index, deviceRows, labels, figures}` once, then each
 * `{query, asked, from, upTo}`, which asks for that stretch of the list.
 */

import { startEngine } from "./engine.js";

// Enough to fill the list's window. The others wait for a pause in the typing.
const FIRST_PAGES = 4;
const PAUSE_MS = 200;

/** @type {Promise<ReturnType<typeof startEngine> | void>} */
let engine;
let latest = 0;

/** @param {import("./types.js").Question} question */
async function answer({ query, asked, from, upTo }) {
  latest = asked;
  const search = await engine;
  if (!search || asked !== latest) return;
  const { matches, nearMisses, render } = search(query);
  /** @type {(start: number, end: number) => void} */
  const post = (start, end) => postMessage({ query, asked, matches, nearMisses, html: render(start, end), isRest: start > 0 });
  if (from) return post(from, upTo);
  post(0, FIRST_PAGES);
  if (matches + nearMisses > FIRST_PAGES) setTimeout(() => asked === latest && post(FIRST_PAGES, upTo), PAUSE_MS);
}

self.onmessage = ({ data }) => {
  if (data.query) return answer(data);
  const { index, deviceRows, labels, figures } = data;
  engine = fetch(index)
    .then((response) => response.json())
    .then((stored) => startEngine(stored, deviceRows, labels, figures))
    .catch(() => postMessage({ failed: true }));
};
