/** What search knows of its index's language. A worker searches one index, so `speak` is called once. */

import { fold as foldLetters } from "./folding.js";
import * as plurals from "./plurals.js";
import { isDense, runsIn, wordsIn } from "./scripts.js";
import { QUESTION_WORDS, STOP_WORDS } from "./stop-words.js";

/** @import { Stemmer } from "./types.js" */

// Their compounds are written as one word, which ends with the thing itself: a "Feuerdrache" is a "Drache".
const COMPOUNDING = new Set(["af", "da", "de", "et", "fi", "hu", "is", "nb", "nl", "nn", "no", "sv"]);
/** @type {Record<string, {definite: string, joined: RegExp}>} The article, and all that may be joined before a word. */
const ARTICLES = {
  ar: { definite: "\u0627\u0644", joined: /^[\u0648\u0641]?(?:[\u0628\u0643]?\u0627\u0644|\u0644\u0644)(?=..)/u },
  he: { definite: "\u05d4", joined: /^\u05d5?[\u05d4\u05d1\u05dc]?(?=...)/u },
};

let lang = "en";
let isFrenchOrEnglishIndex = true;
/** @type {Record<string, Stemmer | undefined>} Snowball's, by language. */
let stemmers = {};
/** @type {Map<string, string>} Each folded word as the site first writes it, since a stemmer needs the accents. */
const spellings = new Map();
/** @type {Map<string, string>} What the index's own stemmer has answered. */
const stemmed = new Map();

/**
 * @param {string} language the index's
 * @param {typeof stemmers} available
 */
export function speak(language, available) {
  [lang, stemmers, isFrenchOrEnglishIndex] = [language, available, isFrenchOrEnglish(language)];
}

/** @param {string} language */
function primary(language) {
  return language.split("-")[0];
}

/** @param {string} language */
export function isFrenchOrEnglish(language = lang) {
  return /^(fr|en)\b/.test(language);
}

export const hasStemmer = () => Boolean(stemmers[lang]);
export const writesCompounds = () => COMPOUNDING.has(primary(lang));

/**
 * @param {string} word
 * @param {boolean} [isOfTheSite] a word that is typed without its accents does not tell how it is spelled
 */
export function fold(word, isOfTheSite = false) {
  const folded = foldLetters(word);
  // Without its accent, the French for a die would be a stop word.
  if (isFrenchOrEnglishIndex && /^des?$/.test(folded) && /^dés?$/i.test(word.normalize())) return "dice";
  if (!spellings.has(folded) && (isOfTheSite || folded !== word.toLowerCase())) {
    spellings.set(folded, (lang === "tr" ? word.toLocaleLowerCase(lang) : word.toLowerCase()).normalize("NFKC").replaceAll("œ", "oe"));
  }
  return folded;
}

/**
 * Only French and English have a list: "pas" is a belt in Polish.
 * @param {string} folded
 * @param {string} [language] that of its text, if that is not the index's
 */
export function isStopWord(folded, language = lang) {
  return isFrenchOrEnglishIndex && STOP_WORDS.has(folded) && isFrenchOrEnglish(language);
}

/**
 * Those of a text's words that count, folded. In capitals, a stop word is an abbreviation.
 * @param {string[]} words
 * @param {string} [language]
 */
function kept(words, language) {
  const found = [];
  for (const word of words) {
    const folded = fold(word, true);
    const isAbbreviation = () => word.length > 1 && word === word.toUpperCase();
    if (folded && (!isStopWord(folded, language) || QUESTION_WORDS.has(folded) || isAbbreviation())) found.push(folded);
  }
  return found;
}

/**
 * A text's words that count, but for those of dense scripts.
 * @param {string} text
 * @param {string} [language]
 */
export function keptWords(text, language) {
  const runs = runsIn(text);
  return kept(isDense(text) ? runs.filter((run) => !isDense(run)) : runs, language);
}

/** @param {string} folded */
export function respell(folded) {
  return isFrenchOrEnglishIndex ? plurals.respell(folded) : folded;
}

/**
 * What a word has in common with its other forms. In French and English, those are only its plural and its British
 * spelling, so that "rams" is a surer match for "ram" than "ramming" is.
 * @param {string} folded
 */
export function stem(folded) {
  if (isFrenchOrEnglishIndex) return plurals.stem(folded);
  const spelled = spellings.get(folded) ?? folded;
  return isDense(folded) || !hasStemmer() ? folded : snowball(spelled, spelled);
}

/**
 * What a stem has in common with its family: "ram" for "ramming", "esquiv" for "esquiver".
 * @param {string} word a stem
 */
export function root(word) {
  if (!isFrenchOrEnglishIndex) return word;
  return snowball(word, respell(spellings.get(word) ?? spellings.get(`${word}s`)?.slice(0, -1) ?? word));
}

/**
 * @param {string} key
 * @param {string} spelled
 */
function snowball(key, spelled) {
  let found = stemmed.get(key);
  if (found === undefined) stemmed.set(key, (found = foldLetters(stemmers[lang]?.(spelled) || spelled)));
  return found;
}

/**
 * What a word has in common with its other forms in another language of the index.
 * @param {string} folded
 * @param {string} language
 */
export function foreignStem(folded, language) {
  const spelled = spellings.get(folded) ?? folded;
  return foldLetters(stemmers[language]?.(isFrenchOrEnglish(language) ? plurals.respell(spelled) : spelled) ?? folded);
}

/**
 * What a word has in common with others, where the index's stemmer cannot tell: itself without an article,
 * and its English singular, since names and what is not translated are in English.
 * @param {string} folded
 */
export function bareForms(folded) {
  if (isFrenchOrEnglishIndex) return [];
  if (/^[a-z]+$/.test(folded)) return [plurals.stem(folded)];
  const article = ARTICLES[primary(lang)];
  return article ? [stem(folded), stem(folded.replace(article.joined, ""))] : [];
}

/**
 * The ways that the site may write the start of a word.
 * @param {string} start folded
 */
export function startsLike(start) {
  return [...new Set([start, respell(start), (ARTICLES[primary(lang)]?.definite ?? "") + start])];
}

/**
 * @param {string} text
 * @param {string} [language]
 */
export function stemsOf(text, language) {
  return kept(wordsIn(text), language).map(stem);
}
