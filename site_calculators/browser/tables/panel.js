/** A long table's filters by column. The build has said which columns have choices, and which a range. */

import { all, create } from "../dom.js";
import { formatNumber, say } from "../site.js";
import { plainNumbers, readNumber } from "../typed-numbers.js";
import { textOf, worth } from "./grid.js";
import { compare } from "./sorting.js";
import { indexOf, inEnglish, RANGE, rowsWith, wordsFor } from "./values.js";

const MOST_CHOICES_UNFOLDED = 14;
const FIRST_CHOICES = 10;
// Up to this many, a range's ends are picked among the column's own figures, with their fractions and units.
const MOST_ENDS_LISTED = 40;
const IN_FULL = { useGrouping: false, maximumFractionDigits: 20 };

/** @import { Grid, Matches } from "./grid.js" */
/** @typedef {{ wanted: string, text: string, value: ReturnType<typeof worth>, rows: HTMLTableRowElement[] }} Choice */
/**
 * Part of a column's filter. `show` is given the column's values, and the rows that the other filters keep.
 * @typedef {{ nodes: Element[], read: () => string[], show: (values: string[], kept: Set<Element>) => void }} Control
 */

/**
 * @param {Element} fold
 * @param {Grid} grid
 * @param {(column: string, values: string[]) => void} onChange
 * @returns {(matches: Matches) => void} brings the controls and their counts up to date
 */
export function mountPanel(fold, grid, onChange) {
  const filters = grid.columns.flatMap(({ heading, name, title }, column) => {
    const kind = heading.dataset.filter;
    if (!kind || /^(q|sort)$/.test(name)) return [];
    const choices = choicesOf(grid, column, kind === "range");
    // Among distances, "Touch" is still a choice.
    const controls = kind === "range" ? [rangeControl(grid, column)] : [];
    if (choices.length && (kind !== "range" || choices.length <= MOST_CHOICES_UNFOLDED)) controls.push(choiceControl(grid, column, choices, kind));
    const element = create("fieldset", {}, create("legend", {}, title), ...controls.flatMap(({ nodes }) => nodes));
    element.addEventListener("input", () => onChange(name, controls.flatMap(({ read }) => read())));
    return [{ column, controls, element }];
  });
  fold.append(create("div", {}, ...filters.map(({ element }) => element)));
  return ({ texts, columns }) => {
    /** @param {number} ignored a column */
    const keptWithout = (ignored) => {
      const others = columns.flatMap(({ rows }, at) => (rows && at !== ignored ? [rows] : []));
      return new Set(texts.filter((row) => others.every((rows) => rows.has(row))));
    };
    const shown = keptWithout(-1);
    for (const { column, controls } of filters) {
      const kept = columns[column].rows ? keptWithout(column) : shown;
      for (const control of controls) control.show(columns[column].values, kept);
    }
  };
}

/**
 * @param {Grid} grid
 * @param {number} column
 * @param {boolean} wordsOnly
 * @returns {Choice[]}
 */
function choicesOf(grid, column, wordsOnly) {
  const cells = grid.rows.map((row) => row.cells[column]);
  if (wordsOnly && !cells.some((cell) => typeof worth(cell) === "string")) return [];
  if (cells.every((cell) => worth(cell) === null || /^(true|false)$/.test(cell.dataset.value ?? ""))) {
    const answer = (/** @type {string} */ wanted, /** @type {string} */ text) => ({ wanted, text, value: text, rows: rowsWith(grid, column, wanted) });
    return [answer("true", say("table.yes")), answer("false", say("table.no"))];
  }
  const choices = [...indexOf(grid, column).values()].flatMap(({ item: text, rows }) => {
    if (!text || (wordsOnly && typeof worth(rows[0].cells[column]) === "number")) return [];
    const alone = rows.map((row) => row.cells[column]).find((cell) => textOf(cell) === text);
    const value = alone ? worth(alone) : text;
    // An author's table does not know its words in another language, but its figures are the same there.
    const byFigure = typeof value === "number" && !rows[0].dataset.twin && rowsWith(grid, column, String(value)).length === rows.length;
    const wanted = alone?.dataset.value ?? (byFigure ? String(value) : inEnglish(grid, column, text));
    return [{ wanted, text, value, rows: rowsWith(grid, column, wanted) }];
  });
  return choices.sort((a, b) => compare(a, b));
}

/**
 * @param {Grid} grid
 * @param {number} column
 * @param {Choice[]} choices
 * @param {string} kind
 * @returns {Control}
 */
function choiceControl(grid, column, choices, kind) {
  const boxes = choices.map((choice) => {
    const box = create("input", { type: "checkbox", value: choice.wanted, autocomplete: "off" });
    // As wide as it will ever be, so that no choice moves from under the finger.
    const count = create("small", { style: `min-width:${formatNumber(choice.rows.length).length + 1}ch` });
    return { ...choice, box, count, label: create("label", {}, box, create("span", {}, choice.text, " ", count)) };
  });
  const commonest = [...boxes].sort((a, b) => b.rows.length - a.rows.length);
  const folded = new Set(boxes.length > MOST_CHOICES_UNFOLDED ? commonest.slice(FIRST_CHOICES) : []);
  const list = (/** @type {boolean} */ isFolded) =>
    create("div", { class: "pv-buttons" }, ...boxes.filter((each) => folded.has(each) === isFolded).map(({ label }) => label));
  const more = create("details", {}, create("summary", {}, say("table.more", { count: folded.size })), list(true));
  return {
    nodes: folded.size ? [list(false), more] : [list(false)],
    read: () => boxes.filter(({ box }) => box.checked).map(({ wanted }) => wanted),
    show(values, kept) {
      const named = new Set(values.flatMap((value) => [value, wordsFor(grid, column, value)]));
      const ranges = kind === "range" ? [] : values.filter((value) => RANGE.test(value));
      const within = new Set(ranges.flatMap((range) => rowsWith(grid, column, range)));
      for (const each of boxes) {
        const { wanted, text, rows, box, count } = each;
        const isChosen = named.has(wanted) || named.has(text) || (rows.length > 0 && rows.every((row) => within.has(row)));
        if (isChosen && !box.checked && folded.has(each)) more.open = true;
        box.checked = isChosen;
        const found = rows.filter((row) => kept.has(row)).length;
        const written = `(${formatNumber(found)})`;
        if (count.textContent !== written) count.textContent = written;
        box.toggleAttribute("data-none", !found);
      }
    },
  };
}

/**
 * @param {Grid} grid
 * @param {number} column
 * @returns {Control}
 */
function rangeControl(grid, column) {
  /** @type {Map<number, string>} */
  const texts = new Map();
  for (const row of grid.rows) {
    const value = worth(row.cells[column]);
    if (typeof value === "number" && !texts.has(value)) texts.set(value, textOf(row.cells[column]));
  }
  const numbers = [...texts.keys()].sort((a, b) => a - b);
  const isListed = numbers.length <= MOST_ENDS_LISTED;
  // A number input would follow the browser's language, and not the page's. A phone's number pad has no minus sign.
  const keypad = numbers[0] < 0 ? "text" : "decimal";
  const ends = [numbers[0], numbers.at(-1) ?? 0].map((limit) =>
    isListed
      ? create("select", {}, new Option("…", ""), ...numbers.map((number) => new Option(texts.get(number), String(number))))
      : create("input", { type: "text", inputmode: keypad, placeholder: formatNumber(limit), autocomplete: "off" }),
  );
  const labels = ["table.lowest", "table.highest"].map((words, at) => create("label", {}, say(words), ends[at]));
  const read = () => {
    const limits = ends.map(({ value }) => (isListed ? parseFloat(value) : readNumber(value)));
    ends.forEach((end, at) => end.setAttribute("aria-invalid", String(Number.isNaN(limits[at]) && /[^\s+−-]/.test(end.value))));
    // An address is the same in every language, and has no exponents.
    const range = limits.map((limit) => (Number.isNaN(limit) ? "" : limit.toLocaleString("en", IN_FULL))).join("..");
    return range === ".." ? [] : [range];
  };
  return {
    nodes: [create("div", { class: "pv-range" }, ...labels, isListed ? "" : unitOf(texts))],
    read,
    show(values) {
      // A lone number is a range of one.
      const [range = ".."] = values.map((value) => (RANGE.test(value) ? value : `${value}..${value}`)).filter((value) => RANGE.test(value));
      // What is being typed stays as it is.
      if (range === (read()[0] ?? "..")) return;
      for (const [at, given] of range.split("..").entries()) {
        const [end, value] = [ends[at], given && String(Number(given))];
        const isMissing = isListed && !all(end, "option").some((option) => option.getAttribute("value") === value);
        if (isMissing) end.append(new Option(formatNumber(Number(value)), value));
        end.value = isListed || !value ? value : formatNumber(Number(value), IN_FULL);
        end.removeAttribute("aria-invalid");
      }
    },
  };
}

/**
 * The unit that the figures were converted to: what follows those that are written as they are worth.
 * @param {Map<number, string>} texts
 */
function unitOf(texts) {
  const units = [...texts].flatMap(([value, text]) => {
    const [, digits, unit] = /^([\d\s,.]+)([\p{L}\p{M}%.]*)$/u.exec(plainNumbers(text)) ?? [];
    return digits?.replace(/\D/g, "") === String(value) ? [unit] : [];
  });
  return units.at(-1) ?? "";
}
