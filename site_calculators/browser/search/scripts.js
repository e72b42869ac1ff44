/** Where words begin and end, in any script. */

// These put no spaces between words. Korean does, but joins particles and compounds.
const DENSE_SCRIPTS = ["Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan"];
// Unicode gives the signs that lengthen or voice a kana to no script.
const DENSE_LETTER = `(?=[\\p{L}\\p{M}])[${DENSE_SCRIPTS.map((name) => `\\p{sc=${name}}`).join("")}ーｰﾞﾟ]`;
const DENSE = new RegExp(DENSE_LETTER, "u");
const DENSE_RUN = new RegExp(`((?:${DENSE_LETTER}\\p{M}*)+)`, "u");
// An apostrophe, straight or curly, ends a word, which takes care of elision. A soft hyphen or a joiner does not.
const RUN = /(?:(?!ʼ)[\p{L}\p{M}\p{N}](?:[\u00ad\u200c\u200d](?=\p{L}))?)+/gu;
const KANA_OR_NOT = /\p{sc=Hiragana}[\p{sc=Hiragana}\p{M}ー]*|\p{sc=Katakana}[\p{sc=Katakana}\p{M}ーｰﾞﾟ]*|[^\p{sc=Hiragana}\p{sc=Katakana}]+/gu;

/** @type {Intl.Segmenter | undefined} */
let segmenter;

/**
 * Whether it has letters of a dense script, whose words are looked for anywhere within a run of letters.
 * @param {string} text
 */
export function isDense(text) {
  // Thai is the first of them in Unicode, and this test is much the quicker.
  return /[\u0e00-\uffff]/.test(text) && DENSE.test(text);
}

/**
 * Its runs of letters and digits. One that is not dense is a word.
 * @param {string} text
 * @returns {string[]}
 */
export function runsIn(text) {
  const runs = text.match(RUN) ?? [];
  return isDense(text) ? runs.flatMap((run) => run.split(DENSE_RUN)).filter(Boolean) : runs;
}

/**
 * Its words. Firefox has no segmenter before version 125: a dense run is then only cut where its script changes.
 * @param {string} text
 */
export function wordsIn(text) {
  const runs = runsIn(text);
  return isDense(text) ? runs.flatMap((run) => (isDense(run) ? segments(run) : run)) : runs;
}

/** @param {string} run */
function segments(run) {
  if (!Intl.Segmenter) return run.match(KANA_OR_NOT) ?? [];
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  return Array.from(segmenter.segment(run), ({ segment }) => segment);
}

/**
 * Its letters, each with its marks.
 * @param {string} run
 * @returns {string[]}
 */
export function lettersIn(run) {
  return run.match(/.[\p{M}ﾞﾟ\u0e33\u0eb3\u1160-\u11ff]*/gsu) ?? [];
}
