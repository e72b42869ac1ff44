/** Which rows match a filter's text. */

import { stem } from "../search/plurals.js";
import { plainNumbers } from "../typed-numbers.js";
import { DENSE_SCRIPT, fold } from "./folding.js";
import { textOf } from "./grid.js";

const TOKEN = /(?:(?<![\p{L}\d])-)?\d+(?:\.\d+)?|\p{L}[\p{L}\p{M}]*/gu;
const SHORTEST_PART_OF_A_WORD = 3;

/** @import { Grid } from "./grid.js" */
/** @typedef {{ written: string, folded: string, isNumber: boolean }} Token */
/** @typedef {(cells: Token[][]) => boolean} Test of a row */

/** @type {WeakMap<Grid, Token[][][][]>} each row's cells, in the page's language and then in the others */
const readings = new WeakMap();

/**
 * Words and numbers. "2 000" and "2,000" are one number, and "7,5" is "7.5".
 * @param {string} text
 * @returns {Token[]}
 */
export function tokens(text) {
  const plain = plainNumbers(text.toLowerCase()).replace(/(\d)[\s,](?=\d{3}(?!\d))/g, "$1").replace(/(\d),(?=\d)/g, "$1.");
  return (plain.match(TOKEN) ?? []).map((written) => ({ written, folded: fold(written), isNumber: /\d/.test(written) }));
}

/**
 * The name of a row's group counts as its last cell.
 * @param {Grid} grid
 */
export function readWords(grid) {
  let found = readings.get(grid);
  if (!found) {
    /** @type {Map<string, Token[]>} most cells repeat another */
    const known = new Map();
    const read = (/** @type {string} */ text) => known.get(text) ?? known.set(text, tokens(text)).get(text) ?? [];
    const own = grid.groups.flatMap(({ heading, rows }) =>
      rows.map((row) => [...grid.columns.map((_, at) => row.cells[at]), heading?.cells[0]].map(textOf).map(read)),
    );
    readings.set(grid, (found = [own, grid.rows.map((row) => (row.dataset.twin ?? "").split("\n").map(read))]));
  }
  return found;
}

/**
 * A number is matched whole. A word may be a plural, or half typed.
 * @param {Token[] | undefined} cell
 * @param {Token} typed
 */
function holds(cell = [], { written, folded, isNumber }) {
  return cell.some((token) => {
    if (isNumber || token.isNumber) return token.written === written;
    const mustStart = folded.length < SHORTEST_PART_OF_A_WORD && !DENSE_SCRIPT.test(token.folded);
    const isPart = mustStart ? token.folded.startsWith(folded) : token.folded.includes(folded);
    return isPart || token.written.startsWith(written) || stem(token.folded) === stem(folded);
  });
}

/**
 * @param {Token[]} typed
 * @param {Token[][][]} rows
 * @param {Token[][]} headings
 * @returns {Test[]}
 */
function testsFor(typed, rows, headings) {
  /** @type {(word: Token, cell: Token[], column: number) => boolean} */
  const describes = (word, cell, column) => holds(cell, word) || holds(headings[column], word);
  /** @type {(word: Token) => Test} */
  const qualifiesANumber = (word) => (cells) =>
    cells.some((cell, column) => column > 0 && cell.some(({ isNumber }) => isNumber) && describes(word, cell, column));
  /** @type {Test[]} */
  const tests = [];
  for (let at = 0; at < typed.length; at++) {
    const [token, next] = [typed[at], typed[at + 1]];
    const [word, number] = token.isNumber ? [next, token] : [token, next];
    /** @type {Test} */
    const anywhere = (cells) => cells.some((cell) => holds(cell, token));
    // "Type 1" and "armor 1" are about one cell.
    if (next && word.isNumber !== number.isNumber && rows.some(qualifiesANumber(word))) {
      tests.push((cells) => cells.some((cell, column) => holds(cell, number) && describes(word, cell, column)));
      at++;
    } else if (next || rows.some(anywhere)) tests.push(anywhere);
    // The last word is nowhere: it may be a heading that awaits its number, or a number that awaits more digits.
    else if (!token.isNumber) tests.push(qualifiesANumber(token));
    else tests.push((cells) => cells.flat().some(({ written }) => written.startsWith(token.written)));
  }
  return tests;
}

/**
 * The rows that hold every word: in the page's language, or else, if none does, in another.
 * @param {Grid} grid
 * @param {string} text
 */
export function matchingText(grid, text) {
  const typed = tokens(text);
  if (!typed.length) return grid.rows;
  const inLanguage = (/** @type {number} */ language) => {
    const cells = readWords(grid)[language];
    const tests = testsFor(typed, cells, grid.columns.map(({ title }) => tokens(title)));
    return grid.rows.filter((_, at) => tests.every((test) => test(cells[at])));
  };
  const own = inLanguage(0);
  return own.length ? own : inLanguage(1);
}
