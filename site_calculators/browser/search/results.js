/** Hits, in the markup that Material styles. All that comes from a page is escaped here. */

import { excerpt, matches } from "./excerpts.js";

/** @import { Entry, Group } from "./types.js" */

/** @type {Set<string>} */
const NONE = new Set();
const MOST_HITS = { unfolded: 3, inAll: 8 };
const SHARE_OF_BEST = { unfolded: 0.6, inAll: 0.1 };
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/**
 * One page's hits. The best comes first, so that the first link lands on the answer and not on top of its page.
 * @param {Group} group
 * @param {Set<string>} stems the words to highlight
 */
export function resultGroup({ hits: [best, ...others], lacking }, stems) {
  const anchors = new Set([undefined, best.entry.anchor]);
  const more = others
    .filter(({ score }) => score >= best.score * SHARE_OF_BEST.inAll)
    .filter(({ entry }) => !anchors.has(entry.anchor) && anchors.add(entry.anchor))
    .slice(0, MOST_HITS.inAll - 1);
  const strong = more.filter(({ score }, at) => at === 0 || score >= best.score * SHARE_OF_BEST.unfolded);
  const unfolded = Math.min(strong.length, MOST_HITS.unfolded - 1);
  const links = more.map(({ entry }) => link(entry, `<h2>${span("place", headingsOver(entry.above).join(" › "))} ${title(entry, stems)}</h2>${snippet(entry, stems)}`));
  const warning = lacking.length ? `<span class="pv-hit__near" data-lacking="${escape(lacking.join(" "))}"></span>` : "";
  const first = link(best.entry, `${warning && warning + " "}<h1>${span("place", placeOf(best.entry))} ${title(best.entry, stems)}</h1> ${snippet(best.entry, stems)}`);
  const folded = links.slice(unfolded);
  const summary = `<summary><div data-folded="${folded.length}"></div></summary>`;
  const details = folded.length ? `<details class="md-search-result__more">${summary}${folded.join("")}</details>` : "";
  return `<li class="md-search-result__item"${warning && " data-near-miss"}>${first}${links.slice(0, unfolded).join("")}${details}</li>`;
}

/**
 * @param {Entry} entry
 * @param {string} html
 */
function link({ page, anchor }, html) {
  const address = escape(anchor ? `${page.url}#${anchor}` : page.url);
  return `<a href="./${address}" class="md-search-result__link"><article class="md-search-result__article">${html}</article></a>`;
}

/** @param {string} text */
function escape(text) {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** @type {(name: string, html: string) => string} */
const span = (name, html) => (html ? `<span class="pv-hit__${name}">${html}</span>` : "");

/** @param {Entry} entry */
function placeOf({ page, kind, above }) {
  const pageTitle = page.entries[0].title ?? "";
  const isNew = kind !== "page" && pageTitle !== page.part;
  return [page.part && `<b>${written(page.part, NONE, page.partLang)}</b>`, isNew && written(pageTitle, NONE, page.entries[0].lang), ...headingsOver(above)].filter(Boolean).join(" › ");
}

/**
 * "Actions" says little without the creature that it stands under.
 * @param {Entry | undefined} entry
 * @returns {string[]}
 */
function headingsOver(entry) {
  if (!entry) return [];
  return [...headingsOver(entry.above), ...(entry.kind === "section" ? [written(entry.title ?? "", NONE, entry.lang)] : [])];
}

/**
 * @param {Entry} entry
 * @param {Set<string>} stems
 * @returns {string}
 */
function title(entry, stems) {
  if (!entry.title && entry.above) return title(entry.above, stems);
  // Several tables may have a row of this name.
  const table = entry.kind === "row" ? span("table", written(entry.above?.title ?? "", stems, entry.above?.lang)) : "";
  return `${span("title", written(entry.title ?? "", stems, entry.lang))} ${table} ${span("mark", written(entry.mark ?? "", NONE, entry.markLang))}`;
}

/**
 * @param {Entry} entry
 * @param {Set<string>} stems
 */
function snippet({ title, cells, columns, text, textLang, above }, stems) {
  if (!cells) return span("text", written(excerpt(text ?? columns?.join(" · ") ?? "", title ?? "", stems, textLang), stems, textLang));
  const figures = cells.map((cell, at) => {
    const heading = written((columns ?? above?.columns)?.[at] ?? "", stems, columns ? textLang : above?.textLang);
    return cell && span("figure", `${heading} ${span("value", written(cell, stems, textLang))}`);
  });
  return span("figures", figures.join(" "));
}

/**
 * A text with its matches marked. It keeps its own language and direction, whatever those of the page are.
 * @param {string} text
 * @param {Set<string>} stems
 * @param {string} [language] if it is not the index's
 */
function written(text, stems, language) {
  if (!text) return "";
  let [html, done] = ["", 0];
  for (const { index, end } of stems.size ? matches(text, stems, language) : []) {
    html += `${escape(text.slice(done, index))}<mark>${text.slice(index, end)}</mark>`;
    done = end;
  }
  // Left to itself, <bdi> goes by the first letter, and an Arabic sentence may open with "2d6".
  const direction = RIGHT_TO_LEFT.test(text) ? ' dir="rtl"' : "";
  const attribute = language ? ` lang="${escape(language)}"` : direction;
  return `<bdi${attribute}>${html}${escape(text.slice(done))}</bdi>`;
}
