/** One spelling for all the ways that a word may be typed. */

// Accents, then Hebrew's points, Arabic's vowels and hamzas, and what only shapes a word or breaks it across lines.
// Other scripts' marks are letters to their readers: Japanese dakuten, and the vowels of Devanagari or Thai.
const IGNORED = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]|[\u0640\u00ad\u200c\u200d]/gu;
// To their readers, й and ї are not и and і with an accent.
const CYRILLIC_LETTERS = /и\u0306|і\u0308/gu;

/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const PLAIN_LETTERS = {
  ...{ ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", þ: "th", ı: "i", ς: "σ" },
  ...{ "\u0671": "\u0627", "\u0649": "\u064a", "\u06cc": "\u064a", "\u06a9": "\u0643", "\u0629": "\u0647" },
};
const VARIANTS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "gu");
// Arabic, Persian, Devanagari, Bengali and Thai.
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const KATAKANA = /[ァ-ヶ]/gu;
const TO_HIRAGANA = -0x60;
const MOST_REMEMBERED = 20_000;

/** @type {Map<string, string>} An excerpt folds every word of its text, at each key. */
const folded = new Map();

/**
 * Without case, accents, ligatures or full-width forms. Katakana becomes hiragana, which an input method writes first.
 * @param {string} word
 */
export function fold(word) {
  const lower = word.toLowerCase();
  if (!/[^a-z0-9]/.test(lower)) return lower;
  if (folded.size > MOST_REMEMBERED) folded.clear();
  let found = folded.get(lower);
  if (found === undefined) folded.set(lower, (found = withoutMarks(lower)));
  return found;
}

/** @param {string} lower */
function withoutMarks(lower) {
  return lower
    .normalize("NFKD")
    .toLowerCase()
    .replace(CYRILLIC_LETTERS, (letter) => letter.normalize())
    .replace(IGNORED, "")
    .normalize()
    .replace(VARIANTS, (letter) => PLAIN_LETTERS[letter])
    .replace(/(?![0-9])\p{Nd}/gu, plainDigit)
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + TO_HIRAGANA));
}

/** @param {string} digit */
function plainDigit(digit) {
  const value = ZEROS.map((zero) => digit.charCodeAt(0) - zero).find((each) => each >= 0 && each <= 9);
  return String(value ?? digit);
}
