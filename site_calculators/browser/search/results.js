/** Hits, in the markup that Material styles. All that comes from a page is escaped here. */

import { WORD, fold, isStopWord, stem } from "./language.js";

/** @import { Entry, Group, Labels } from "./types.js" */

const MOST_HITS = { unfolded: 3, inAll: 8 };
const SHARE_OF_BEST = { unfolded: 0.6, inAll: 0.1 };
const SNIPPET = { length: 150, lead: 60, matches: 8 };

/**
 * One page's hits. The best comes first, so that the first link lands on the answer and not on top of its page.
 * @param {Group} group
 * @param {Set<string>} stems the words to highlight
 * @param {Labels} labels
 */
export function resultGroup({ hits: [best, ...others], lacking }, stems, labels) {
  const anchors = new Set([undefined, best.entry.anchor]);
  const more = others
    .filter(({ score }) => score >= best.score * SHARE_OF_BEST.inAll)
    .filter(({ entry }) => !anchors.has(entry.anchor) && anchors.add(entry.anchor))
    .slice(0, MOST_HITS.inAll - 1);
  const strong = more.filter(({ score }, at) => at === 0 || score >= best.score * SHARE_OF_BEST.unfolded);
  const unfolded = Math.min(strong.length, MOST_HITS.unfolded - 1);
  const links = more.map(({ entry }) => link(entry, `<h2>${span("place", headingsOver(entry.above).join(" › "))} ${title(entry, stems)}</h2>${snippet(entry, stems)}`));
  const warning = lacking.length ? span("near", escape(labels.nearMiss.split("{words}").join(lacking.join(", ")))) : "";
  const first = link(best.entry, `${warning && warning + " "}<h1>${span("place", placeOf(best.entry))} ${title(best.entry, stems)}</h1> ${snippet(best.entry, stems)}`);
  const folded = links.slice(unfolded);
  const summary = `<summary><div>${escape(labels.more)} (${folded.length})</div></summary>`;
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
  return [page.part && `<b>${escape(page.part)}</b>`, isNew && escape(pageTitle), ...headingsOver(above)].filter(Boolean).join(" › ");
}

/**
 * "Actions" says little without the creature that it stands under.
 * @param {Entry | undefined} entry
 * @returns {string[]}
 */
function headingsOver(entry) {
  if (!entry) return [];
  return [...headingsOver(entry.above), ...(entry.kind === "section" ? [escape(entry.title ?? "")] : [])];
}

/**
 * @param {Entry} entry
 * @param {Set<string>} stems
 * @returns {string}
 */
function title(entry, stems) {
  if (!entry.title && entry.above) return title(entry.above, stems);
  // Several tables may have a row of this name.
  const table = entry.kind === "row" ? span("table", highlight(entry.above?.title ?? "", stems)) : "";
  return `${span("title", highlight(entry.title ?? "", stems))} ${table} ${span("mark", escape(entry.mark ?? ""))}`;
}

/**
 * @param {Entry} entry
 * @param {Set<string>} stems
 */
function snippet({ title, cells, columns, text, above }, stems) {
  if (!cells) return span("text", highlight(excerpt(text ?? columns?.join(" · ") ?? "", title ?? "", stems), stems));
  const figures = cells.map((cell, at) => {
    const heading = highlight((columns ?? above?.columns)?.[at] ?? "", stems);
    return cell && span("figure", `${heading} ${span("value", highlight(cell, stems))}`);
  });
  return span("figures", figures.join(" "));
}

/**
 * @param {string} text
 * @param {Set<string>} stems
 */
function matches(text, stems) {
  return [...text.matchAll(WORD)]
    .map(({ 0: word, index }) => ({ word, index, folded: fold(word) }))
    .filter(({ word, folded }) => stems.has(stem(folded)) && (!isStopWord(folded) || word === word.toUpperCase()));
}

/**
 * The stretch of a text that has the most of the words, from the start of a sentence if one is near.
 * Under a title that has as many, that is its opening, which states the rule.
 * @param {string} text
 * @param {string} title
 * @param {Set<string>} stems
 */
function excerpt(text, title, stems) {
  if (text.length <= SNIPPET.length) return text;
  const found = matches(text, stems);
  let [at, most] = [0, matches(title, stems).length];
  for (const [position, { index }] of found.entries()) {
    const end = index + SNIPPET.length - SNIPPET.lead;
    const near = found.slice(position, position + SNIPPET.matches).filter((next) => next.index < end);
    const count = new Set(near.map(({ folded }) => stem(folded))).size;
    if (count > most) [at, most] = [index, count];
  }
  const earliest = Math.max(0, at - SNIPPET.lead);
  const stop = text.lastIndexOf(". ", at);
  const inSentence = earliest > 0 && stop < earliest;
  const start = inSentence ? Math.min(at, text.indexOf(" ", earliest) + 1 || at) : stop < 0 ? 0 : stop + 2;
  const rest = text.slice(start);
  const shown = rest.length > SNIPPET.length ? `${rest.slice(0, SNIPPET.length).replace(/ [^ ]*$/, "")}…` : rest;
  return inSentence ? `…${shown}` : shown;
}

/**
 * @param {string} text
 * @param {Set<string>} stems
 */
function highlight(text, stems) {
  let [html, done] = ["", 0];
  for (const { word, index } of matches(text, stems)) {
    html += `${escape(text.slice(done, index))}<mark>${word}</mark>`;
    done = index + word.length;
  }
  return html + escape(text.slice(done));
}
