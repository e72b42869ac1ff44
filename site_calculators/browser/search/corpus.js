/** A site's entries in MiniSearch, and how well each one answers a single word. */

import { WORD, fold, keptWords, respell, stem } from "./language.js";
import MiniSearch from "./minisearch.js";

/** @import { Entry, Page } from "./types.js" */

const BOOSTS = { title: 3, names: 2.2, text: 1, keywords: 0.6 };
// A long section is about as good an answer as a short one, and saying a word often adds little.
const BM25 = { k: 1, b: 0.35, d: 0.5 };
// MiniSearch takes a few milliseconds for every thousand entries that it finds, so common words are looked up ahead.
const COMMON = 40;
const SLICE_MS = 4;
// "Blindsense (Ex)" is also called "blindsense".
const QUALIFIER = /\s*\(.*/;
const OTHER_NAME = 0.6;
const OTHER_NUMBER = 0.9;

export class Corpus {
  /** @type {Entry[]} In reading order, so that each comes after the one that it stands under. */
  entries = [];
  /** @type {Int32Array} The id of the entry that each stands under, or -1 for a page. */
  parents;
  /** @type {Uint8Array} 1 for each entry of the manual. */
  inManual;
  /** @type {Map<string, number>} How often each folded word is written. */
  words = new Map();
  /** @type {Map<string, {id: number, name: string, likeness: number}[]>} The entries that go by each name, by its stems. */
  #named = new Map();
  /** @type {Map<string, {ids: Uint32Array, scores: Float32Array}>} */
  #found = new Map();
  #index = new MiniSearch({
    fields: Object.keys(BOOSTS),
    extractField: (/** @type {Entry} */ entry, field) => (field === "id" ? entry.id : fieldText(entry, field)),
    tokenize: keptWords,
    processTerm: (word) => {
      this.words.set(word, (this.words.get(word) ?? 0) + 1);
      return stem(word);
    },
    searchOptions: { boost: BOOSTS, bm25: BM25, tokenize: (word) => [word], processTerm: (word) => word },
  });

  /** @param {Page[]} pages */
  constructor(pages) {
    for (const page of pages) {
      const first = this.entries.length;
      for (const stored of page.entries) {
        const above = stored.parent === undefined ? undefined : this.entries[first + stored.parent];
        this.entries.push({ id: this.entries.length, page, above, ...stored });
      }
    }
    this.parents = Int32Array.from(this.entries, ({ above }) => above?.id ?? -1);
    this.inManual = Uint8Array.from(this.entries, ({ page }) => Number(page.standing === "manual"));
    this.#index.addAll(this.entries);
    for (const entry of this.entries) this.#learnNames(entry);
    const common = [...this.words].filter(([, count]) => count >= COMMON).sort((a, b) => a[1] - b[1]);
    this.#lookAhead(common.map(([word]) => word));
  }

  /**
   * The entries that hold a stem, and the score of each.
   * @param {string} word a stem
   */
  find(word) {
    let found = this.#found.get(word);
    if (!found) {
      const results = this.#index.search(word);
      const ids = Uint32Array.from(results, ({ id }) => id);
      found = { ids, scores: Float32Array.from(results, ({ score }) => score) };
      this.#found.set(word, found);
    }
    return found;
  }

  /**
   * The entries that a query names in full, each with how nearly: 1 to the letter, less for a plural or another of its names.
   * @param {string} query
   */
  named(query) {
    const typed = wordsOf(query);
    const found = this.#named.get(typed.map(stem).join(" ")) ?? [];
    const spelling = typed.map(respell).join(" ");
    return found.map(({ id, name, likeness }) => ({ id, likeness: name === spelling ? likeness : likeness * OTHER_NUMBER }));
  }

  /** @param {Entry} entry */
  #learnNames({ id, kind, title = "", names = [] }) {
    const others = [...(kind === "page" ? names : []), title.replace(QUALIFIER, "")];
    for (const written of new Set([title, ...others])) {
      const words = wordsOf(written);
      const key = words.map(stem).join(" ");
      if (!this.#named.has(key)) this.#named.set(key, []);
      if (key) this.#named.get(key)?.push({ id, name: words.map(respell).join(" "), likeness: written === title ? 1 : OTHER_NAME });
    }
  }

  /** @param {string[]} words the commonest last */
  #lookAhead(words) {
    const end = performance.now() + SLICE_MS;
    while (words.length && performance.now() < end) this.find(stem(words.pop() ?? ""));
    if (words.length) setTimeout(() => this.#lookAhead(words));
  }
}

/** @param {string} name */
function wordsOf(name) {
  return (name.match(WORD) ?? []).map(fold);
}

/**
 * @param {Entry} entry
 * @param {string} field
 */
function fieldText(entry, field) {
  if (field === "title") return entry.title;
  // Names overlap, and a word that three of them share is no better a match for that.
  if (field === "names") return entry.names && [...new Set(entry.names.join(" ").split(" "))].join(" ");
  if (field === "keywords") return entry.keywords;
  return [entry.mark, entry.text, entry.columns, entry.cells].flat().join(" ").trim() || undefined;
}
