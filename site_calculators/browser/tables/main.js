/**
 * A table's view: its order and its filters, for generated tables and for an author's own.
 *
 * The address holds it, as `TABLE.sort`, `TABLE.q` and `TABLE.COLUMN`. A tap or a key changes the address, and the
 * table follows.
 */

import { all, anchoredElement, hit, one, whenIdle } from "../dom.js";
import { onContent } from "../navigation.js";
import { currentAddress, keep, setAddress, writeAddress } from "../place/main.js";
import { queries, setQueries } from "../place/query.js";
import { notify } from "../screen/notice.js";
import { lang, say } from "../site.js";
import { matchingText, readWords } from "./filtering.js";
import { gridOf } from "./grid.js";
import { sortRows } from "./sorting.js";
import { rowsWith, wordsFor } from "./values.js";

/** @import { Matches } from "./grid.js" */

/** @type {WeakMap<Element, string>} the view on show */
const views = new WeakMap();
/** @type {WeakMap<Element, (matches: Matches) => void>} redraws a table's filters, once they have been opened */
const panels = new WeakMap();
/** @type {typeof import("./bodies.js") | undefined} */
let bodies;

export function startTables() {
  onContent((content) => {
    for (const table of tablesIn(content)) {
      show(table);
      if (table.closest("[data-long]")) prepareLong(table);
    }
  });
  document.addEventListener("toggle", ({ target }) => target instanceof Element && target.matches(".pv-filters[open]") && fill(target), true);
  document.addEventListener("click", (event) => {
    const heading = hit(event, "thead th");
    if (heading?.querySelector(".pv-sort") && !hit(event, "a")) {
      const sign = heading.getAttribute("aria-sort") === "ascending" ? "-" : "";
      change(heading, (view) => view.set("sort", sign + heading.dataset.column));
      writeAddress();
    } else if (hit(event, "[data-show-all]")) {
      const block = /** @type {HTMLElement} */ (hit(event, ".pv-table"));
      change(block, dropFilters);
      all(block, ".pv-sort")[0]?.focus({ preventScroll: true });
    }
  });
  document.addEventListener("input", (event) => {
    /** @type {HTMLInputElement | null} */
    const box = hit(event, ".pv-filter");
    if (box) change(box, (view) => (box.value ? view.set("q", box.value) : view.delete("q")));
  });
  keep("tables", {
    read() {},
    restore(_, { isNew }) {
      const tables = tablesIn(document);
      for (const table of tables) show(table);
      // A link to a row must find it, whatever the filter.
      const row = isNew && hiddenTarget();
      if (row) change(row, dropFilters);
      // A link to a view is a link to its table.
      return tables.find((table) => views.get(table))?.closest(".pv-table");
    },
  });
}

/**
 * @param {ParentNode} content
 * @returns {HTMLTableElement[]}
 */
function tablesIn(content) {
  return all(content, ".pv-table table");
}

/**
 * @param {Element} part of a table's block
 * @returns {HTMLTableElement}
 */
function tableOf(part) {
  return one(/** @type {Element} */ (part.closest(".pv-table")), "table");
}

/**
 * An author's table goes by its number in its page, or else in its pin.
 * @param {Element} table
 */
function nameOf(table) {
  const [name, pin] = [table.closest("[data-table]")?.getAttribute("data-table") ?? "", table.closest("[data-prefix]")];
  if (!pin || !table.matches(".pv-plain-table")) return name;
  const upToIt = all(pin, ".pv-table--plain").filter(({ dataset }) => parseInt(dataset.table?.slice(6) ?? "") <= parseInt(name.slice(6)));
  return `${pin.getAttribute("data-prefix")}table-${upToIt.length}`;
}

/**
 * A table's own parameters, without its name, and those of the others.
 * @param {string} name
 */
function readViews(name) {
  const [own, others] = [new URLSearchParams(), new URLSearchParams()];
  for (const [key, value] of new URLSearchParams(queries().tables)) {
    if (key.startsWith(`${name}.`)) own.append(key.slice(name.length + 1), value);
    else others.append(key, value);
  }
  return { own, others };
}

/**
 * @param {Element} part the control that was used, or the row that a link leads to
 * @param {(view: URLSearchParams) => void} edit
 */
function change(part, edit) {
  const name = nameOf(tableOf(part));
  const { own, others } = readViews(name);
  edit(own);
  for (const [key, value] of own) others.append(`${name}.${key}`, value);
  setQueries({ tables: others.toString() });
  for (const table of tablesIn(document)) show(table, !part.matches("tr"));
  // Whoever opened this address would be taken to that row, and so lose the filter.
  if (hiddenTarget()) setAddress({ hash: "" });
}

/** @param {URLSearchParams} view */
function dropFilters(view) {
  for (const key of [...view.keys()]) if (key !== "sort") view.delete(key);
}

function hiddenTarget() {
  return anchoredElement(currentAddress().hash)?.closest("tr[hidden]");
}

/** @param {HTMLTableElement} table */
async function prepareLong(table) {
  // Or the first key would wait for it.
  whenIdle(() => readWords(gridOf(table)));
  // Without it, the table is only slower.
  bodies ??= await import("./bodies.js").catch(() => undefined);
  bodies?.editRows(table, () => {}, false);
}

/** @param {Element} fold */
async function fill(fold) {
  const table = tableOf(fold);
  const loaded = await import("./panel.js").catch(() => notify(say("table.unavailable")));
  if (!loaded || panels.has(table)) return;
  const update = loaded.mountPanel(fold, gridOf(table), (column, values) =>
    change(fold, (view) => {
      view.delete(column);
      for (const value of values) view.append(column, value);
    }),
  );
  panels.set(table, update);
  update(match(table, readViews(nameOf(table)).own));
}

/**
 * @param {HTMLTableElement} table
 * @param {URLSearchParams} view
 * @returns {Matches}
 */
function match(table, view) {
  const grid = gridOf(table);
  const columns = grid.columns.map(({ name }, at) => {
    const values = /^(q|sort)$/.test(name) ? [] : view.getAll(name).filter(Boolean);
    return { values, rows: values.length ? new Set(values.flatMap((value) => rowsWith(grid, at, value))) : undefined };
  });
  return { texts: matchingText(grid, view.get("q") ?? ""), columns };
}

/**
 * @param {HTMLTableElement} table
 * @param {boolean} isUrgent
 */
function show(table, isUrgent = false) {
  const view = readViews(nameOf(table)).own;
  if ((views.get(table) ?? "") === view.toString()) return;
  views.set(table, view.toString());
  // Rows that move or go cannot share a cell.
  table.toggleAttribute("data-apart", Boolean(view.toString()));
  for (const [cell, span] of gridOf(table).spans) cell.rowSpan = view.toString() ? 1 : span;
  const edit = () => {
    sortRows(table, view.get("sort") ?? "");
    filter(table, view);
  };
  if (bodies && table.closest("[data-long]")) bodies.editRows(table, edit, isUrgent);
  else edit();
}

/**
 * @param {HTMLTableElement} table
 * @param {URLSearchParams} view
 */
function filter(table, view) {
  const block = /** @type {HTMLElement} */ (table.closest(".pv-table"));
  const [grid, matches, text] = [gridOf(table), match(table, view), view.get("q") ?? ""];
  /** @type {HTMLInputElement | null} */
  const box = block.querySelector(".pv-filter");
  if (box && box.value !== text) box.value = text;

  const shown = new Set(matches.texts.filter((row) => matches.columns.every(({ rows }) => !rows || rows.has(row))));
  for (const { heading, rows } of grid.groups) {
    for (const row of rows) if (row.hidden === shown.has(row)) row.hidden = !row.hidden;
    if (heading && rows.length) heading.hidden = !rows.some((row) => shown.has(row));
  }

  // What no box shows is said beside the count.
  const conditions = text && !box ? [text] : [];
  for (const [at, { values }] of matches.columns.entries()) {
    const words = new Intl.ListFormat(lang, { style: "narrow" }).format(values.map((value) => wordsFor(grid, at, value)));
    if (words) conditions.push(say("table.column", { column: grid.columns[at].title, values: words }));
  }
  const isFiltered = Boolean(text.trim() || conditions.length);
  const count = say("table.count", { shown: shown.size, total: grid.rows.length });
  block.dataset.count = String(shown.size);
  one(block, ".pv-table__count > span").textContent = isFiltered ? [count, ...conditions].join(" · ") : "";
  for (const offer of all(block, "[data-show-all], [data-whole-table]")) offer.hidden = !isFiltered;
  panels.get(table)?.(matches);
}
