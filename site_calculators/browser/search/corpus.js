/** A site's entries in MiniSearch, and how well each one answers a single word. */

import { DenseText } from "./dense.js";
import { fold, keptWords, respell, stem } from "./language.js";
import MiniSearch from "./minisearch.js";
import { OtherNames } from "./other-names.js";
import { isDense, runsIn } from "./scripts.js";

/** @import { Entry, Found, Page } from "./types.js" */

const BOOSTS = { title: 3, names: 2.2, text: 1, keywords: 0.6 };
// A long section is about as good an answer as a short one, and saying a word often adds little.
const BM25 = { k: 1, b: 0.35, d: 0.5 };
// MiniSearch takes a few milliseconds for every thousand entries that it finds, so common words are looked up ahead.
const COMMON = 40;
const SLICE_MS = 4;
// "Blindsense (Ex)" is also called "blindsense".
const QUALIFIER = /\s*[(（].*/;
export const OTHER_NAME = 0.6;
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
  /** @type {Map<string, Map<string, number>>} The same for each other language that some of its text is in. */
  foreignWords = new Map();
  dense;
  otherNames = new OtherNames(this.entries);
  /** @type {Map<string, {id: number, name: string, likeness: number}[]>} The entries that go by each name, by its stems. */
  #named = new Map();
  /** @type {Map<string, Found>} */
  #found = new Map();
  #index = new MiniSearch({
    fields: Object.keys(BOOSTS),
    extractField: (/** @type {Entry} */ entry, field) => (field === "id" ? entry.id : this.#read(entry, field)),
    tokenize: (words) => words.split(" "),
    processTerm: stem,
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
    this.dense = new DenseText(this.entries.length, BOOSTS, BM25);
    this.#index.addAll(this.entries);
    for (const entry of this.entries) this.#learnNames(entry);
    const common = [...this.words].filter(([, times]) => times >= COMMON).sort((a, b) => a[1] - b[1]);
    this.#lookAhead(common.map(([word]) => word));
  }

  /**
   * The entries that hold a stem, and the score of each.
   * @param {string} word a stem
   */
  find(word) {
    let found = this.#found.get(word);
    if (!found) this.#found.set(word, (found = isDense(word) ? this.dense.find(word) : this.#search(word)));
    return found;
  }

  /** @param {string} word a stem */
  #search(word) {
    const results = this.#index.search(word);
    return { ids: Uint32Array.from(results, ({ id }) => id), scores: Float32Array.from(results, ({ score }) => score) };
  }

  /**
   * Take in one field of an entry, and give the words that are for MiniSearch.
   * @param {Entry} entry
   * @param {string} field
   */
  #read(entry, field) {
    const text = fieldText(entry, field);
    if (!text) return undefined;
    this.dense.add(entry.id, field, text);
    const language = field === "title" ? entry.lang : field === "text" ? entry.textLang : undefined;
    const words = keptWords(text, language);
    count(words, this.words);
    if (language) this.foreignWords.set(language, count(words, this.foreignWords.get(language) ?? new Map()));
    return words.join(" ") || undefined;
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

/**
 * @param {string[]} words
 * @param {Map<string, number>} counts
 */
function count(words, counts) {
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/**
 * In a dense script, a name is the same with or without spaces.
 * @param {string} name
 */
function wordsOf(name) {
  const words = runsIn(name).map((run) => fold(run));
  return words.some(isDense) ? [words.join("")] : words;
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
  if (entry.isFoundByNameOnly) return undefined;
  return [entry.mark, entry.text, entry.columns, entry.cells].flat().join(" ").trim() || undefined;
}
