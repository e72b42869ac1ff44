/** From the words of a query to its hits, page by page, the best first. */

import { OTHER_NAME } from "./corpus.js";
import { stemsOf } from "./language.js";
import { scoreEntries } from "./scoring.js";

/** @import { Corpus } from "./corpus.js" */
/** @import { Entry, Group, QueryWord, Ranking } from "./types.js" */
/** @typedef {ReturnType<typeof scoreEntries>} Scored */
/** @typedef {{first: number, score: number, precedence: number, matches: boolean}} Candidate a page, by the id of its first entry */
/** @typedef {Map<number, number>} Named a precedence, by entry's id */

const PRECEDENCE = { page: 4.3, section: 4, table: 2, calculator: 2, row: 2, note: 0, term: 0 };
const KINDS = { page: 1.15, section: 1, row: 1.1, table: 0.9, calculator: 0.9, note: 0.6, term: 0.35 };
const STANDINGS = { rules: 1, other: 0.5, manual: 0.3 };
const SHORTLIST = { pages: 50, hitsOfPage: 24 };
// Beside pages that match, a near miss has to be about as good an answer.
const NEAR_MISSES = { most: 5, shareOfBestMatch: 0.3 };
const OTHER_LANGUAGE = { score: 0.1, precedence: 0.1 };
const NAME_BONUS = 1.5;
const PHRASE = { bonus: 0.5, pages: 8, hitsOfPage: 4 };
const SECOND_HIT_SHARE = 0.15;

/** @type {(a: {score: number, precedence?: number}, b: {score: number, precedence?: number}) => number} */
const byScore = (a, b) => (b.precedence ?? 0) - (a.precedence ?? 0) || b.score - a.score;

/**
 * Every page that matches, and the best few near misses.
 * @param {Corpus} corpus
 * @param {QueryWord[]} words
 * @param {string} query as it was typed
 * @returns {Ranking}
 */
export function rank(corpus, words, query) {
  const scored = scoreEntries(corpus, words);
  const named = namedBy(corpus, query, scored);
  addOtherLanguages(corpus, query, scored, named);
  const known = words.filter(({ readings }) => readings.length);
  /** @param {Candidate[]} pages */
  const order = (pages) => refine(pages.map((page) => groupOf(corpus, scored, words, page, named)), known);
  const pages = candidates(corpus, scored, named);
  const groups = withFewNearMisses(order(pages.slice(0, SHORTLIST.pages)));
  // These are only counted, until the reader asks for them.
  const waiting = pages.slice(SHORTLIST.pages).filter(({ matches }) => matches);
  const nearMisses = groups.filter(({ lacking }) => lacking.length).length;
  return {
    matches: groups.length - nearMisses + waiting.length,
    nearMisses,
    slice(start, end) {
      while (groups.length < end && waiting.length) groups.push(...order(waiting.splice(0, SHORTLIST.pages)));
      return groups.slice(start, end);
    },
  };
}

/**
 * The entries that the query names, each with its precedence. However often other pages say a name, its bearer comes
 * first: a page before a heading, and a heading before a row. The manual is not about the game, and has no part in this.
 * @param {Corpus} corpus
 * @param {string} query
 * @param {Scored} scored
 * @returns {Named}
 */
function namedBy(corpus, query, { scores, coverages, lacks }) {
  /** @type {Named} */
  const named = new Map();
  for (const { id, likeness } of corpus.named(query)) {
    const { kind, page } = corpus.entries[id];
    const isItsTitle = kind === "page" && likeness === 1 && page.standing !== "manual";
    if ((page.standing !== "rules" && !isItsTitle) || !PRECEDENCE[kind]) continue;
    named.set(id, Math.max(named.get(id) ?? 0, PRECEDENCE[kind] * likeness));
    // A name may be made of nothing but common words.
    [scores[id], coverages[id], lacks[id]] = [scores[id] || 1, 1, 0];
  }
  return named;
}

/**
 * What other languages call an entry only leads the list if nothing matches in this one: "Gift" is German for poison.
 * A part of such a name counts only then.
 * @param {Corpus} corpus
 * @param {string} query
 * @param {Scored} scored
 * @param {Named} named
 */
function addOtherLanguages(corpus, query, { scores, coverages, lacks }, named) {
  const { whole, partly } = corpus.otherNames.find(query);
  if (!partly.length) return;
  const isAlone = !scores.some((score, id) => score && !lacks[id]);
  for (const id of isAlone ? partly : whole) {
    [scores[id], coverages[id], lacks[id]] = [scores[id] || OTHER_LANGUAGE.score, 1, 0];
    if (isAlone) named.set(id, OTHER_LANGUAGE.precedence);
  }
  if (isAlone) for (const id of whole) named.set(id, OTHER_LANGUAGE.precedence + PRECEDENCE[corpus.entries[id].kind] * OTHER_NAME);
}

/**
 * The pages that have a hit, roughly in order. A page matches if one of its entries lacks no word.
 * @param {Corpus} corpus
 * @param {Scored} scored
 * @param {Named} named
 */
function candidates(corpus, { scores, lacks }, named) {
  /** @type {Candidate[]} */
  const pages = [];
  let first = 0;
  for (let id = 0; id < scores.length; id++) {
    if (corpus.parents[id] < 0) first = id;
    if (!scores[id]) continue;
    const { kind, page } = corpus.entries[id];
    scores[id] *= KINDS[kind] * STANDINGS[page.standing];
    if (pages.at(-1)?.first !== first) pages.push({ first, score: 0, precedence: 0, matches: false });
    const last = pages[pages.length - 1];
    last.score = Math.max(last.score, scores[id]);
    last.precedence = Math.max(last.precedence, named.get(id) ?? 0);
    last.matches ||= !lacks[id];
  }
  return pages.sort(byScore);
}

/**
 * A page's best hits.
 * @param {Corpus} corpus
 * @param {Scored} scored
 * @param {QueryWord[]} words
 * @param {Candidate} page
 * @param {Named} named
 * @returns {Group}
 */
function groupOf(corpus, { scores, coverages, lacks }, words, { first, score, matches }, named) {
  const hits = corpus.entries
    .slice(first, first + corpus.entries[first].page.entries.length)
    .filter(({ id }) => scores[id])
    .map((entry) => ({ entry, score: scores[entry.id], coverage: coverages[entry.id], precedence: named.get(entry.id) }))
    .sort(byScore)
    .slice(0, SHORTLIST.hitsOfPage);
  const lacking = matches ? [] : words.filter((_, position) => lacks[hits[0].entry.id] & (1 << position));
  return { hits, score, lacking: [...new Set(lacking.map(({ text }) => text))] };
}

/**
 * Order a few pages by what is too slow to work out for all.
 * @param {Group[]} groups
 * @param {QueryWord[]} words
 */
function refine(groups, words) {
  // A name in another language may be all that is known of a query.
  if (!words.length) return groups;
  const meanings = words.map(trustByStem);
  for (const [position, group] of groups.entries()) {
    for (const hit of group.hits.slice(0, position < PHRASE.pages ? PHRASE.hitsOfPage : 0)) {
      hit.score *= 1 + PHRASE.bonus * togetherness(hit.entry, meanings);
    }
    for (const hit of group.hits) hit.score *= 1 + NAME_BONUS * likeness(hit.entry, words, meanings);
    const [best, second] = group.hits.sort(byScore);
    group.precedence = best.precedence;
    group.score = best.score + (second && best.entry.kind !== "term" ? SECOND_HIT_SHARE * second.score : 0);
  }
  return manualLast(groups.sort(byScore));
}

/** @param {Group[]} groups */
function withFewNearMisses(groups) {
  const least = (groups.find(({ lacking }) => !lacking.length)?.score ?? 0) * NEAR_MISSES.shareOfBestMatch;
  const kept = groups.filter(({ lacking, score }) => lacking.length && score >= least).slice(0, NEAR_MISSES.most);
  return groups.filter((group) => !group.lacking.length || kept.includes(group));
}

/**
 * The manual gives way to every rule that answers as much of the query as it does.
 * @param {Group[]} groups
 */
function manualLast(groups) {
  const first = groups.findIndex(({ hits: [hit] }) => hit.entry.page.standing === "manual");
  if (first < 0) return groups;
  const rest = groups.slice(first);
  /** @param {Group} group */
  const passes = ({ hits: [hit] }) => hit.entry.page.standing === "rules" && hit.coverage >= rest[0].hits[0].coverage;
  return [...groups.slice(0, first), ...rest.filter(passes), ...rest.filter((group) => !passes(group))];
}

/** @param {QueryWord} word */
function trustByStem({ readings }) {
  /** @type {Map<string, number>} */
  const trusts = new Map();
  for (const { stems, trust } of readings) {
    if (stems.length === 1) trusts.set(stems[0], Math.max(trust, trusts.get(stems[0]) ?? 0));
  }
  return trusts;
}

/**
 * How nearly the query is one of an entry's names, up to 1.
 * @param {Entry} entry
 * @param {QueryWord[]} words
 * @param {Map<string, number>[]} meanings
 */
function likeness(entry, words, meanings) {
  entry.stemmedNames ??= namesOf(entry).map((name) => stemsOf(name, entry.lang)).filter((name) => name.length);
  const shares = entry.stemmedNames.map((name) => {
    const ofName = sum(name.map((each) => Math.max(...meanings.map((trusts) => trusts.get(each) ?? 0))));
    const ofQuery = sum(words.map(({ need }, at) => (name.some((each) => meanings[at].has(each)) ? need : 0)));
    return (ofName / name.length) * ofQuery;
  });
  return Math.max(0, ...shares) / sum(words.map(({ need }) => need));
}

/**
 * The share of the query's neighboring words that are neighbors in an entry too.
 * @param {Entry} entry
 * @param {Map<string, number>[]} meanings
 */
function togetherness(entry, meanings) {
  if (meanings.length < 2) return 0;
  const text = (entry.stemmedText ??= stemsOf([...namesOf(entry), entry.text].join(" "), entry.textLang));
  const pairs = meanings.slice(1).filter((second, at) => {
    return text.some((each, place) => meanings[at].has(each) && second.has(text[place + 1]));
  });
  return pairs.length / (meanings.length - 1);
}

/** @param {Entry} entry */
function namesOf({ kind, title = "", names = [], above }) {
  // In a table of doors, "Steel" is a steel door.
  return [title, ...names, kind === "row" ? `${title} ${above?.title ?? ""}` : ""];
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
