/** Numbers as the page's language writes them, with the digits of any script. Python's are read by `rules_core.parsing`. */

import { locale } from "./site.js";

/** @type {Record<string, string>} */
const SIGNS = { "−": "-", "－": "-", "＋": "+", "٫": ".", "．": ".", "٬": " ", "，": ",", "’": "'" };
const DIGIT = /\p{Nd}/u;
const GROUP = plainSigns(locale.group);
const GROUPED = new RegExp(`(?<![\\d.,])[1-9]\\d{0,2}(?:[${GROUP}]\\d{${locale.groupSizes[1]}})*[${GROUP}]\\d{3}(?!\\d)`, "g");

/**
 * Text whose numbers have the keyboard's digits and signs, and none of the language's marks between thousands.
 * @param {string} text
 */
export function plainNumbers(text) {
  return plainSigns(text).replace(GROUPED, (number) => number.replaceAll(GROUP, ""));
}

/**
 * NaN, if the text is no number. A comma and a point both mark decimals, unless they mark thousands.
 * @param {string} typed
 */
export function readNumber(typed) {
  const plain = plainNumbers(typed).replaceAll(" ", "").replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

/** @param {string} text */
function plainSigns(text) {
  const unmarked = text.replace(/[\u061c\u200e\u200f]/g, "");
  return unmarked.replace(/[^ -~]/gu, (sign) => SIGNS[sign] ?? (/\s/.test(sign) ? " " : DIGIT.test(sign) ? valueOf(sign) : sign));
}

/**
 * Unicode has each script's digits in a run from 0 to 9.
 * @param {string} digit
 */
function valueOf(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}
