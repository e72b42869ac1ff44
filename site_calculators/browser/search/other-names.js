/** What the site's other languages call each entry. They are kept apart, so that their words mislead no search. */

import { fold } from "./folding.js";
import { isDense, runsIn } from "./scripts.js";

/** @import { Entry, StoredNames } from "./types.js" */

const SHORTEST_START = 4;

export class OtherNames {
  /** @type {Map<string, number>} The first entry at each address. */
  #ids = new Map();
  /** @type {{id: number, name: string}[]} */
  #names = [];
  #entries;

  /** @param {Entry[]} entries */
  constructor(entries) {
    this.#entries = entries;
  }

  /** @param {StoredNames} stored one language's */
  add(stored) {
    if (!this.#ids.size) for (const { id, page, anchor = "" } of [...this.#entries].reverse()) this.#ids.set(`${page.url}#${anchor}`, id);
    for (const [url, anchors] of Object.entries(stored)) {
      for (const [anchor, names] of Object.entries(anchors)) {
        const id = this.#ids.get(`${url}#${anchor}`);
        if (id !== undefined) for (const name of names) this.#names.push({ id, name: spaced(wordsOf(name)) });
      }
    }
  }

  /**
   * The ids of the entries that a query names in full, and of those whose name only holds its words.
   * @param {string} query
   */
  find(query) {
    const words = this.#names.length ? wordsOf(query) : [];
    if (!words.length) return { whole: [], partly: [] };
    const parts = words.map((word) => (isDense(word) ? word : word.length < SHORTEST_START ? ` ${word} ` : ` ${word}`));
    const found = this.#names.filter(({ name }) => parts.every((part) => name.includes(part)));
    const whole = found.filter(({ name }) => name === spaced(words));
    return { whole: whole.map(({ id }) => id), partly: found.map(({ id }) => id) };
  }
}

/** @param {string} name */
function wordsOf(name) {
  return runsIn(name).map(fold).filter(Boolean);
}

/** @param {string[]} words */
function spaced(words) {
  return ` ${words.join(" ")} `;
}
