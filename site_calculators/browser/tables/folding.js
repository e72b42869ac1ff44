/** The form in which a table's filter compares two words. */

// A reader may leave these out: accents, and the vowel signs of Arabic and Hebrew. Any other mark makes another letter.
const OPTIONAL_MARKS = /(?<=[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Arabic}\p{Script=Hebrew}])\p{M}+|\u0640/gu;
/** @type {Record<string, string>} those that Unicode does not take apart */
const PLAIN_LETTERS = { œ: "oe", æ: "ae", ß: "ss", ł: "l", đ: "d", ø: "o", ı: "i", ħ: "h", ς: "σ" };

/** Scripts that have no spaces, and Korean, whose words are only a few signs long. */
export const DENSE_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** @param {string} word in lower case */
export function fold(word) {
  if (!/[^ -~]/.test(word)) return word;
  const bare = word.normalize("NFKD").replace(OPTIONAL_MARKS, "").normalize();
  return bare.replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}
