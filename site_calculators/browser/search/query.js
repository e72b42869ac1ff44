/** Reading what was typed: each word, and all that it may mean. */

import { fold, isFrenchOrEnglish, isStopWord, keptWords, root, stem } from "./language.js";
import { isDense, runsIn } from "./scripts.js";
import { STOP_WORDS } from "./stop-words.js";
import { Vocabulary } from "./vocabulary.js";

/** @import { Corpus } from "./corpus.js" */
/** @import { Guess, QueryWord, Reading, StoredIndex } from "./types.js" */

// Each has a bit in what a hit lacks, so there can be no more than 32.
const MOST_WORDS = 20;
const LONGEST_WORD = 40;
const TRUST = { term: 0.85, everyday: 0.65, family: 0.8, halfTyped: 0.3, otherEnding: 0.6, sureEnough: 0.7 };
// A number is mostly the reader's own, as in "grenade 22 m", and no page has it.
const NEED = { stopWord: 0.2, number: 0.2 };
// In a language that has no list of stop words, they are the short ones that a good share of the entries hold.
const COMMON = { longest: 3, share: 0.2, leastEntries: 10 };

/** @typedef {{ruleSet: string, phrases: string[][]}} Synonyms */

export class QueryReader {
  #corpus;
  #vocabulary;
  /** @type {Map<string, {phrase: string[], group: Synonyms}[]>} By the root of the phrase's first word. */
  #synonyms = new Map();

  /**
   * @param {Corpus} corpus
   * @param {StoredIndex["synonyms"]} synonyms
   */
  constructor(corpus, synonyms) {
    this.#corpus = corpus;
    const counts = new Map(corpus.words);
    for (const { ruleSet, names } of synonyms) {
      for (const word of names.flatMap((name) => keptWords(name))) counts.set(word, counts.get(word) ?? 0);
      const group = { ruleSet, phrases: names.map((name) => this.#phrase(name)).filter((phrase) => phrase.length) };
      for (const phrase of group.phrases) {
        const key = root(phrase[0]);
        this.#synonyms.set(key, [...(this.#synonyms.get(key) ?? []), { phrase, group }]);
      }
    }
    this.#vocabulary = new Vocabulary(counts, corpus.foreignWords);
  }

  /**
   * A name's stems, cut as they would be in a query.
   * @param {string} name
   */
  #phrase(name) {
    const words = runsIn(name).flatMap((run) => (isDense(run) ? this.#corpus.dense.wordsIn(run).map((each) => fold(each)) : keptWords(run)));
    return words.map(stem);
  }

  /**
   * @param {string} query
   * @returns {QueryWord[]}
   */
  read(query) {
    const typed = runsIn(query).slice(0, MOST_WORDS).map((text) => text.slice(0, LONGEST_WORD));
    const words = typed.flatMap((text) => this.#wordsIn(text)).filter(({ word }) => word).slice(0, MOST_WORDS);
    const alone = words.every(({ word, text }) => this.#saysLittle(word, text));
    const kept = words.flatMap(({ word, text, isCut }, at) => {
      const unfinished = at === words.length - 1 && !/\s$/.test(query);
      if (isDense(word)) return { word, text, unfinished, guesses: this.#denseGuesses(word, text) };
      const mayBeAStart = unfinished && (alone || word.length > 2);
      if (isStopWord(word) && !mayBeAStart && !this.#vocabulary.has(word)) return [];
      const guesses = this.#vocabulary.guesses(word, isStopWord(word) ? mayBeAStart : unfinished);
      if (isCut) for (const guess of guesses.values()) guess.isCorrection = true;
      return { word, text, unfinished, guesses };
    });
    for (const [at, { word, guesses }] of kept.slice(1).entries()) {
      // "Air lock" is "airlock".
      const joined = kept[at].word + word;
      if (!this.#vocabulary.has(joined)) continue;
      for (const each of [kept[at].guesses, guesses]) each.set(stem(joined), { trust: 1, isCorrection: false });
    }
    const read = kept.map(({ word, text, unfinished, guesses }) => ({
      text,
      readings: [...guesses].map(([each, guess]) => ({ stems: [each], ...guess })),
      need: this.#saysLittle(word, text) && !alone ? NEED.stopWord : /^\d/.test(word) ? NEED.number : 1,
      unfinished,
    }));
    this.#addSynonyms(read, kept.map(({ guesses }) => guesses));
    return read.map((word) => ({ ...word, readings: withoutRepeats(word.readings) }));
  }

  /**
   * @param {string} word folded
   * @param {string} text as typed
   */
  #saysLittle(word, text) {
    const { dense, entries, foreignWords, words } = this.#corpus;
    if (isDense(word)) return dense.isGrammar(text);
    if (isFrenchOrEnglish()) return isStopWord(word);
    // "The" may be typed for a page that is not translated, unless it is a word of the index's own language too.
    const borrowed = [...foreignWords].filter(([language]) => isFrenchOrEnglish(language));
    const timesBorrowed = borrowed.reduce((total, [, counts]) => total + (counts.get(word) ?? 0), 0);
    if (borrowed.length && STOP_WORDS.has(word) && 2 * timesBorrowed >= (words.get(word) ?? 0)) return true;
    if (word.length > COMMON.longest) return false;
    return this.#corpus.find(stem(word)).ids.length >= Math.max(COMMON.leastEntries, COMMON.share * entries.length);
  }

  /**
   * @param {string} word folded
   * @param {string} text as typed
   */
  #denseGuesses(word, text) {
    /** @type {Map<string, Guess>} */
    const guesses = new Map();
    const start = this.#corpus.dense.withoutEnding(text);
    if (start) guesses.set(start, { trust: TRUST.otherEnding, isCorrection: false });
    if (this.#corpus.dense.has(word)) guesses.set(word, { trust: 1, isCorrection: false });
    return guesses;
  }

  /**
   * "Darmure" is "d'armure", and "22m" is "22 m". Any other cut is a guess.
   * @param {string} text one word, as typed
   */
  #wordsIn(text) {
    if (isDense(text)) return this.#corpus.dense.wordsIn(text).map((each) => ({ word: fold(each), text: each, isCut: false }));
    const word = fold(text);
    /** @type {(words: string[], isCut?: boolean) => {word: string, text: string, isCut: boolean}[]} */
    const found = (words, isCut = false) => words.map((each) => ({ word: each, text, isCut }));
    if (this.#vocabulary.has(word) || isStopWord(word)) return found([word]);
    const measure = /^(\d+)([a-z]{1,3})$/.exec(word);
    if (measure) return found(measure.slice(1));
    const elided = /^(d|l|s|qu)([aeiouyh].{3,})$/.exec(word);
    if (elided && isFrenchOrEnglish() && this.#vocabulary.has(elided[2]) && !this.#vocabulary.hasStart(word)) return found(elided.slice(1));
    const halves = this.#cut(word);
    return found(halves, halves.length > 1);
  }

  /**
   * "Steeldoor" may be "steel door".
   * @param {string} word
   */
  #cut(word) {
    if ([...this.#vocabulary.guesses(word, true).values()].some(({ trust }) => trust >= TRUST.sureEnough)) return [word];
    for (let cut = word.length - 2; cut > 0; cut--) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      // "Sword" is not "s word": of single letters, only "a" is a word before any other.
      if (cut === 1 && halves[0] !== "a") break;
      const first = isStopWord(halves[0]) ? halves[1].length > 3 : this.#vocabulary.has(halves[0]);
      if (first && this.#vocabulary.has(halves[1])) return halves;
    }
    return [word];
  }

  /**
   * Where words in a row spell one of a thing's names, let each of them stand for its other names.
   * @param {QueryWord[]} words
   * @param {Map<string, Guess>[]} guesses by stem, for each word
   */
  #addSynonyms(words, guesses) {
    for (const [start, first] of guesses.entries()) {
      const roots = new Set([...first.keys()].map(root));
      for (const { phrase, group } of [...roots].flatMap((key) => this.#synonyms.get(key) ?? [])) {
        const typed = phrase.slice(0, guesses.length - start);
        const spelled = typed.map((each, at) => guesses[start + at].get(each));
        const sureness = Math.min(...spelled.map((guess) => guess?.trust ?? 0));
        if (!sureness) continue;
        const isCorrection = spelled.some((guess) => guess?.isCorrection);
        const whole = typed.length === phrase.length && sureness >= TRUST.sureEnough;
        const trust = sureness * (group.ruleSet ? TRUST.term : TRUST.everyday) * (whole ? 1 : TRUST.halfTyped);
        // The relatives of a synonym of a typo are too far from what was typed: "drone", "drove", "drive", "driver".
        const readings = group.phrases.flatMap((stems) => [
          { stems, trust, isCorrection, ruleSet: group.ruleSet },
          ...(stems.length > 1 || isCorrection ? [] : this.#vocabulary.family(stems[0])).map((each) => ({
            stems: [each],
            trust: trust * TRUST.family,
            isCorrection,
            ruleSet: group.ruleSet,
          })),
        ]);
        for (const word of words.slice(start, start + phrase.length)) word.readings.push(...readings);
      }
    }
  }
}

/**
 * Synonyms lead to the same stems by many ways, and each reading costs a pass over all that it finds.
 * @param {Reading[]} readings
 */
function withoutRepeats(readings) {
  /** @type {Map<string, Reading>} */
  const best = new Map();
  for (const reading of readings) {
    const key = `${reading.stems.join(" ")}|${reading.ruleSet ?? ""}|${reading.isCorrection}`;
    if (reading.trust > (best.get(key)?.trust ?? 0)) best.set(key, reading);
  }
  return [...best.values()];
}
