/**
 * The text of scripts that have no spaces. It is searched as it stands, so a word is found in any compound, and
 * however a segmenter would have cut the sentence around it.
 */

import { fold } from "./folding.js";
import { isDense, lettersIn, runsIn, wordsIn } from "./scripts.js";

/** @import { Found } from "./types.js" */

const HIRAGANA = /^[\p{sc=Hiragana}\p{M}]+$/u;
const KATAKANA = /^[\p{sc=Katakana}\p{M}ーｰﾞﾟ]+$/u;
const IDEOGRAPHS_AND_SYLLABLES = /[\p{sc=Han}\p{sc=Hangul}]/u;
const LONGEST_PARTICLE = 2;

export class DenseText {
  /** @type {Map<string, {ids: number[], texts: string[], length: number}>} By field, with its texts' total length. */
  #fields = new Map();
  #boosts;
  #bm25;
  #entries;

  /**
   * @param {number} entries how many the index has
   * @param {Record<string, number>} boosts by field
   * @param {{k: number, b: number, d: number}} bm25
   */
  constructor(entries, boosts, bm25) {
    this.#entries = entries;
    this.#boosts = boosts;
    this.#bm25 = bm25;
  }

  /**
   * @param {number} id
   * @param {string} name the field's
   * @param {string} written
   */
  add(id, name, written) {
    if (!isDense(written)) return;
    const text = fold(runsIn(written).filter(isDense).join(" "));
    const field = this.#fields.get(name) ?? { ids: [], texts: [], length: 0 };
    this.#fields.set(name, field);
    field.ids.push(id);
    field.texts.push(text);
    field.length += text.length;
  }

  /** @param {string} folded */
  has(folded) {
    return [...this.#fields.values()].some(({ texts }) => texts.some((text) => text.includes(folded)));
  }

  /**
   * Scored as MiniSearch scores other words, by BM25+.
   * @param {string} folded
   * @returns {Found}
   */
  find(folded) {
    const { k, b, d } = this.#bm25;
    /** @type {Map<number, number>} */
    const scores = new Map();
    for (const [name, { ids, texts, length }] of this.#fields) {
      const holders = [...texts.keys()].filter((at) => texts[at].includes(folded));
      const rarity = Math.log(1 + (this.#entries - holders.length + 0.5) / (holders.length + 0.5));
      for (const at of holders) {
        const count = texts[at].split(folded).length - 1;
        const weight = d + (count * (k + 1)) / (count + k * (1 - b + (b * texts[at].length * texts.length) / length));
        scores.set(ids[at], (scores.get(ids[at]) ?? 0) + this.#boosts[name] * rarity * weight);
      }
    }
    return { ids: Uint32Array.from(scores.keys()), scores: Float32Array.from(scores.values()) };
  }

  /**
   * The words of a typed run. A segmenter knows no invented names and cuts them up, so the site's text has a say.
   * @param {string} run
   */
  wordsIn(run) {
    const pieces = wordsIn(run);
    const words = [];
    while (pieces.length) {
      let end = 1;
      while (end < pieces.length && mayBeOneWord(pieces[end - 1], pieces[end])) end++;
      while (end > 1 && !this.has(fold(pieces.slice(0, end).join("")))) end--;
      const word = pieces.splice(0, end).join("");
      // The scraps of a name that the site lacks would be found everywhere.
      if (words.length && mayBeOneWord(words[words.length - 1], word) && !(isTelling(word) && isTelling(words[words.length - 1]))) {
        words[words.length - 1] += word;
      } else words.push(word);
    }
    return words.flatMap((word) => this.#parts(word));
  }

  /**
   * A compound that the site lacks, as the longest words that it has. Otherwise, the word itself.
   * @param {string} word
   */
  #parts(word) {
    const letters = lettersIn(word);
    const parts = [];
    while (letters.length) {
      let end = letters.length;
      while (end && !this.has(fold(letters.slice(0, end).join("")))) end--;
      const part = letters.splice(0, end).join("");
      if (!isTelling(part)) return [word];
      parts.push(part);
    }
    return parts;
  }

  /**
   * A Japanese verb without its ending, or a Korean word without its particle, if the site has that.
   * @param {string} word as typed
   */
  withoutEnding(word) {
    const isKorean = /\p{sc=Hangul}$/u.test(word);
    const starts = isKorean
      ? [word.normalize().slice(0, -1), word.normalize().slice(0, -LONGEST_PARTICLE)].filter((start) => start.length > 1 || word.length === 2)
      : [/^(.*\p{sc=Han})\p{sc=Hiragana}+$/u.exec(word)?.[1] ?? ""];
    return isKorean && this.has(fold(word)) ? undefined : starts.map(fold).find((start) => start && this.has(start));
  }

  /**
   * Japanese writes its particles and its verbs' endings in hiragana.
   * @param {string} word as typed
   */
  isGrammar(word) {
    return HIRAGANA.test(word) && (word.length <= LONGEST_PARTICLE || !this.has(fold(word)));
  }
}

/**
 * Whether it is long enough to mean something by itself.
 * @param {string} word
 */
function isTelling(word) {
  return /\p{sc=Han}/u.test(word) || word.length >= (IDEOGRAPHS_AND_SYLLABLES.test(word) || HIRAGANA.test(word) ? 2 : 3);
}

/**
 * @param {string} first
 * @param {string} second
 */
function mayBeOneWord(first, second) {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(first + second)) {
    return [HIRAGANA, KATAKANA].some((kana) => kana.test(first) && kana.test(second));
  }
  return !IDEOGRAPHS_AND_SYLLABLES.test(first + second) && !(isTelling(first) && isTelling(second));
}
