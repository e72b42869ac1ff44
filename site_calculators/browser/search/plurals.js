/** French and English plurals, and British spellings. An index mixes the two languages, so each rule applies to both. */

/** @type {[RegExp, string][]} */
const AMERICAN_SPELLINGS = [
  [/^(.{3,})our(?=$|s$|[aeiy])/, "$1or"],
  [/^manoe/, "mane"],
  [/^(.{2,}[tvb])re(s?)$/, "$1er$2"],
  [/^(defen|offen|licen)c/, "$1s"],
  [/^(.{3,}[iy])z(?=e|ing|ation)/, "$1s"],
  [/^aluminium/, "aluminum"],
  [/^tyre/, "tire"],
  [/^grey/, "gray"],
];

/** @type {[RegExp, string][]} */
const PLURALS = [
  [/^(.+au|.+eu|.{2,}ou)x$/, "$1"],
  [/^(.{2,}[^s])s$/, "$1"],
  // "Matériaux" and "métaux" cannot be told apart, so both singulars end alike.
  [/^(.{2,})au$/, "$1al"],
  [/(x|ss|sh|ch)e$/, "$1"],
  [/^(.{2,})(ie|y)$/, "$1i"],
];

/** @param {string} folded */
export function respell(folded) {
  return AMERICAN_SPELLINGS.reduce((word, [british, american]) => word.replace(british, american), folded);
}

/** @type {Map<string, string>} */
const stems = new Map();

/**
 * What a word has in common with its plural and its British spelling.
 * @param {string} folded
 */
export function stem(folded) {
  let found = stems.get(folded);
  if (found === undefined) {
    found = PLURALS.reduce((word, [plural, singular]) => word.replace(plural, singular), respell(folded));
    stems.set(folded, found);
  }
  return found;
}
