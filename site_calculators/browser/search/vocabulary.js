/** The words that a site uses, and which of them a typed word may stand for. */

import { bareForms, foreignStem, hasStemmer, isFrenchOrEnglish, respell, root, startsLike, stem, writesCompounds } from "./language.js";
import MiniSearch from "./minisearch.js";

/** @import { Guess } from "./types.js" */

const TRUST = { family: 0.75, otherEnding: 0.6, completed: 0.85, extended: 0.45, oneTypo: 0.8, twoTypos: 0.55, mistypedStart: 0.55 };
// From this many letters on, a word's start stands for nearly all its completions.
const TELLING_LENGTH = 4;
const MOST_COMPLETIONS = { vague: 40, telling: 300 };
const LONGEST_ENDING = 3;
const SHORTEST_WITH_TWO_TYPOS = 7;
const SHORTEST_WITH_WRONG_INITIAL = 6;

export class Vocabulary {
  #counts;
  /** @type {Set<string>} */
  #stems = new Set();
  /** @type {Map<string, string[]>} */
  #families = new Map();
  /** @type {Map<string, Set<string>>} Stems by what their words share that the index's stemmer does not see. */
  #kin = new Map();
  #foreignLanguages;
  #words = new MiniSearch({ fields: ["id"], tokenize: (word) => [word], processTerm: (word) => word });

  /**
   * @param {Map<string, number>} counts how often each folded word is written
   * @param {Map<string, Map<string, number>>} foreignWords the same for each other language
   */
  constructor(counts, foreignWords) {
    this.#counts = counts;
    this.#foreignLanguages = [...foreignWords.keys()];
    /** @type {(key: string, word: string) => void} */
    const relate = (key, word) => void this.#kin.set(key, (this.#kin.get(key) ?? new Set()).add(stem(word)));
    for (const [language, words] of foreignWords) for (const word of words.keys()) relate(foreignKey(word, language), word);
    for (const word of counts.keys()) {
      this.#stems.add(stem(word));
      // A number is never completed or corrected, and a list of house rules may bring thousands.
      if (/^\d+$/.test(word)) continue;
      this.#words.add({ id: word });
      for (const form of bareForms(word)) relate(form, word);
    }
    for (const each of this.#stems) this.#families.set(root(each), [...(this.#families.get(root(each)) ?? []), each]);
  }

  /** @param {string} word folded */
  has(word) {
    return this.#stems.has(stem(word));
  }

  /**
   * The stems that a word may stand for.
   * @param {string} word folded
   * @param {boolean} unfinished whether the reader may still be typing it
   */
  guesses(word, unfinished) {
    /** @type {Map<string, Guess>} */
    const guesses = new Map();
    /** @type {(stems: string[], trust: number, isCorrection?: boolean) => void} */
    const offer = (stems, trust, isCorrection = false) => {
      for (const each of stems) {
        const earlier = guesses.get(each) ?? { trust, isCorrection };
        guesses.set(each, { ...earlier, trust: Math.max(trust, earlier.trust) });
      }
    };
    const known = this.has(word);
    if (known) offer([stem(word)], 1);
    if (/^\d+$/.test(word)) return guesses;
    offer(this.family(stem(word)), TRUST.family);
    const keys = [...bareForms(word), ...this.#foreignLanguages.map((language) => foreignKey(word, language))];
    offer(keys.flatMap((key) => [...(this.#kin.get(key) ?? [])]), TRUST.family);
    if (!isFrenchOrEnglish() && !(hasStemmer() && guesses.size)) offer(this.#withOtherEndings(word), TRUST.otherEnding);
    if (writesCompounds() && stem(word).length >= TELLING_LENGTH) {
      offer([...this.#stems].filter((each) => each.endsWith(stem(word))), TRUST.extended);
    }
    if (word.length >= TELLING_LENGTH || unfinished || (!known && word.length > 2)) {
      const completions = this.#completions(known ? singular(word) : word);
      const trust = known ? TRUST.extended : TRUST.completed;
      offer(completions, trust);
      // What the whole word will find must not be missing a letter before.
      if (word.length >= TELLING_LENGTH) offer(completions.flatMap((each) => this.family(each)), trust * TRUST.family);
    }
    if (known || word.length < 3 || /\d/.test(word)) return guesses;
    // A typo is the lesser guess where the word makes sense as it is.
    const doubt = guesses.size ? 0.6 : 1;
    const swaps = swapped(word);
    offer(swaps.filter((each) => this.has(each)).map(stem), TRUST.oneTypo * doubt, true);
    if (word.length < TELLING_LENGTH) return guesses;
    offer(this.#near(word, 1), TRUST.oneTypo * doubt, true);
    if (guesses.size) return guesses;
    if (word.length >= SHORTEST_WITH_TWO_TYPOS) offer(this.#near(word, 2), TRUST.twoTypos, true);
    const starts = word.length > TELLING_LENGTH ? [...swaps, ...retouched(word)].filter((start) => mayBeTypedAs(start, word)) : [];
    for (const start of starts) offer(this.#completions(start), TRUST.mistypedStart, true);
    return guesses;
  }

  /** @param {string} start folded */
  hasStart(start) {
    return this.#completions(start).length > 0;
  }

  /** @param {string} word a stem */
  family(word) {
    return this.#families.get(root(word)) ?? [];
  }

  /**
   * For a language that has no stemmer, or an ending that was typed without the accents that its stemmer looks for.
   * @param {string} word
   */
  #withOtherEndings(word) {
    const start = word.slice(0, Math.max(TELLING_LENGTH, word.length - LONGEST_ENDING));
    if (start.length < TELLING_LENGTH) return [];
    const found = this.#words.search(start, { prefix: true }).map(({ id }) => String(id));
    if (hasStemmer()) return found.map(stem).filter((each) => word.startsWith(each) && each.length >= start.length);
    return found.filter((each) => word.startsWith(each.slice(0, -LONGEST_ENDING))).map(stem);
  }

  /** @param {string} start */
  #completions(start) {
    const words = startsLike(start).flatMap((each) => this.#words.search(each, { prefix: true }));
    return words
      .sort((a, b) => (this.#counts.get(b.id) ?? 0) - (this.#counts.get(a.id) ?? 0))
      .slice(0, start.length < TELLING_LENGTH ? MOST_COMPLETIONS.vague : MOST_COMPLETIONS.telling)
      .map(({ id }) => stem(id));
  }

  /**
   * @param {string} word
   * @param {number} typos
   */
  #near(word, typos) {
    const forms = new Set([word, singular(word), `${singular(word)}s`, respell(word)]);
    return [...forms]
      .filter((form) => form.length >= TELLING_LENGTH)
      .flatMap((form) => this.#words.search(form, { fuzzy: typos }))
      .filter(({ id }) => mayBeTypedAs(id, word))
      .map(({ id }) => stem(id));
  }
}

/**
 * @param {string} word folded
 * @param {string} language
 */
function foreignKey(word, language) {
  return `${language} ${foreignStem(word, language)}`;
}

/**
 * With another first letter, a short word is nearly always another word: "troll" is no slip for "roll".
 * @param {string} meant
 * @param {string} typed
 */
function mayBeTypedAs(meant, typed) {
  return meant[0] === typed[0] || meant.slice(1) === typed || typed.length >= SHORTEST_WITH_WRONG_INITIAL;
}

/** @param {string} word */
function singular(word) {
  return isFrenchOrEnglish() ? word.replace(/^(.{3,}[^s])[sx]$/, "$1") : word;
}

/**
 * The word with two neighboring letters swapped, which MiniSearch would count as two typos.
 * @param {string} word
 */
function swapped(word) {
  return [...word.slice(1)].map((letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2));
}

/**
 * The word with one letter dropped or doubled.
 * @param {string} word
 */
function retouched(word) {
  return [...word].flatMap((letter, at) => {
    return ["", letter + letter].map((put) => word.slice(0, at) + put + word.slice(at + 1));
  });
}
