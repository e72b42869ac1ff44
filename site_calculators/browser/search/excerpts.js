/** Where a text has the words that were searched for, and which stretch of it to show. */

import { fold, isStopWord, stem } from "./language.js";
import { isDense, lettersIn, runsIn } from "./scripts.js";

/** @typedef {{index: number, end: number, stem: string}} Match */

const SNIPPET = { length: 150, lead: 60, matches: 8 };
// These letters are twice as wide, and say more.
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const LAST_SENTENCE_END = /^.*(?:[.\u061f\u06d4\u0964] |[。！？] ?)/su;

/**
 * In order. They never overlap, nor part a letter from its marks.
 * @param {string} text
 * @param {Set<string>} stems
 * @param {string} [language] the text's, if it is not the index's
 */
export function matches(text, stems, language) {
  /** @type {Match[]} */
  const found = [];
  let end = 0;
  for (const run of runsIn(text)) {
    const index = text.indexOf(run, end);
    end = index + run.length;
    if (isDense(run)) found.push(...denseMatches(run, index, stems));
    else {
      const folded = fold(run);
      const counts = !isStopWord(folded, language) || run === run.toUpperCase();
      if (counts && stems.has(stem(folded))) found.push({ index, end, stem: stem(folded) });
    }
  }
  return found;
}

/**
 * @param {string} run
 * @param {number} offset where it stands in its text
 * @param {Set<string>} stems
 */
function denseMatches(run, offset, stems) {
  const whole = fold(run);
  const words = [...stems].filter((each) => whole.includes(each)).sort((a, b) => b.length - a.length);
  if (!words.length) return [];
  /** @type {[number, number][]} For each unit of the folded run, where the letter that it comes from starts and ends. */
  const places = [];
  let folded = "";
  for (const letter of lettersIn(run)) {
    folded += fold(letter);
    while (places.length < folded.length) places.push([offset, offset + letter.length]);
    offset += letter.length;
  }
  /** @type {Match[]} */
  const found = [];
  // Folded words are only letters, so they need no escaping.
  for (const { 0: word, index } of folded.matchAll(new RegExp(words.join("|"), "gu"))) {
    const [start, end] = [places[index][0], places[index + word.length - 1][1]];
    if (start >= (found.at(-1)?.end ?? 0)) found.push({ index: start, end, stem: word });
  }
  return found;
}

/**
 * The stretch of a text that has the most of the words, from the start of a sentence if one is near.
 * Under a title that has as many, that is its opening, which states the rule.
 * @param {string} text
 * @param {string} title
 * @param {Set<string>} stems
 * @param {string} [language]
 */
export function excerpt(text, title, stems, language) {
  const width = 1 + (text.match(WIDE)?.length ?? 0) / (text.length || 1);
  const [length, lead] = [SNIPPET.length, SNIPPET.lead].map((each) => Math.round(each / width));
  if (text.length <= length) return text;
  const found = matches(text, stems, language);
  let [at, most] = [0, matches(title, stems, language).length];
  for (const [position, { index }] of found.entries()) {
    const near = found.slice(position, position + SNIPPET.matches).filter((next) => next.index < index + length - lead);
    const count = new Set(near.map((match) => match.stem)).size;
    if (count > most) [at, most] = [index, count];
  }
  const earliest = Math.max(0, at - lead);
  const before = text.slice(earliest, at);
  const ended = LAST_SENTENCE_END.exec(before)?.[0];
  const inSentence = earliest > 0 && !ended;
  const rest = text.slice(earliest + (inSentence ? brokenStart(before) : (ended ?? "")).length);
  const shown = rest.length > length ? `${withoutBrokenEnd(rest.slice(0, length))}…` : rest;
  return inSentence ? `…${shown}` : shown;
}

/**
 * Up to its first space. A dense script may be cut anywhere between letters.
 * @param {string} text
 */
function brokenStart(text) {
  return isDense(text.slice(0, 3)) ? lettersIn(text)[0] : (/^[^ ]* ?/.exec(text)?.[0] ?? "");
}

/** @param {string} text */
function withoutBrokenEnd(text) {
  return isDense(text.slice(-3)) ? lettersIn(text).slice(0, -1).join("") : text.replace(/ [^ ]*$/, "");
}
