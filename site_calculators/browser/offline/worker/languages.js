/**
 * The languages that the reader has chosen to save, on a site that has three or more.
 *
 * The choice is `{version: 1, languages: [CODE, …]}`, in a cache of its own that no update empties.
 */
/* global RELEASE */

import { cachedKeys } from "./files.js";
import { own } from "./release.js";
import { choiceCacheName, root } from "./scope.js";

const CHOICE = `${root.href}.languages`;
const CHOICE_VERSION = 1;

/** None on a site of one or two languages, which is saved whole. */
export const offered = Object.keys(RELEASE.names ?? {});

/**
 * @typedef {object} ChoiceChange what a page may add to its order to save
 * @property {string} [language] the page's own, which is saved if no other is
 * @property {string} [add]
 * @property {string} [remove]
 */

/** Those of this release. */
export async function chosenLanguages() {
  return offered.length ? (await readChoice()).filter((language) => offered.includes(language)) : [];
}

/**
 * Two workers may be given the same change, which then counts once. The last language cannot be removed.
 * @param {ChoiceChange} change
 * @returns {Promise<unknown>}
 */
export async function changeChoice({ language, add, remove }) {
  if (!offered.length) return;
  return navigator.locks.request(choiceCacheName, async () => {
    const before = await readChoice();
    const isOffered = (/** @type {string} */ each) => offered.includes(each);
    let languages = [...new Set(add ? [...before, add] : before)].filter((each) => each !== remove);
    if (!languages.some(isOffered)) languages = before;
    // With no choice yet, a reader who saved the site when it had two languages keeps both.
    if (!languages.some(isOffered)) languages = await cachedLanguages();
    if (!languages.length && language && isOffered(language)) languages = [language];
    if (!languages.length || languages.join() === before.join()) return;
    await (await caches.open(choiceCacheName)).put(CHOICE, new Response(JSON.stringify({ version: CHOICE_VERSION, languages })));
  });
}

/** @returns {Promise<string[]>} nothing, if it is damaged or of another version */
async function readChoice() {
  const choice = await caches.match(CHOICE, { cacheName: choiceCacheName }).then((response) => response?.json()).catch(() => undefined);
  return choice?.version === CHOICE_VERSION && Array.isArray(choice.languages) ? choice.languages : [];
}

async function cachedLanguages() {
  const addresses = new Set((await cachedKeys()).map((key) => key.split("?")[0]));
  return offered.filter((language) => addresses.has(own.find(`assets/words/${language}.js`)?.url ?? ""));
}
