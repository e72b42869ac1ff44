/** The search itself: from a query to its list of pages. */

import { Corpus } from "./corpus.js";
import { addDeviceRows, addFigures } from "./device.js";
import { QueryReader } from "./query.js";
import { rank } from "./ranking.js";
import { resultGroup } from "./results.js";

const MOST_PAGES = 20;
const LEAST_HIGHLIGHTED = 0.4;

/**
 * @param {import("./types.js").StoredIndex} index
 * @param {string} deviceRows this device's house rules as JSON, or nothing
 * @param {string} moreLabel
 * @param {import("./types.js").Figures} [figures] those of the device's rows, once they are known
 * @returns {(query: string) => { count: number, render: (start: number, end: number) => string }}
 */
export function startEngine(index, deviceRows, moreLabel, figures) {
  if (deviceRows) addDeviceRows(index, JSON.parse(deviceRows));
  if (figures) addFigures(index, figures);
  const corpus = new Corpus(index.pages);
  const reader = new QueryReader(corpus.words, index.synonyms);
  return (query) => {
    const words = reader.read(query);
    const readings = words.filter(({ need }) => need === 1 || words.length === 1).flatMap((word) => word.readings);
    const stems = new Set(readings.filter(({ trust }) => trust >= LEAST_HIGHLIGHTED).flatMap((each) => each.stems));
    const pages = rank(corpus, words).slice(0, MOST_PAGES);
    return {
      count: pages.length,
      render: (start, end) => pages.slice(start, end).map((hits) => resultGroup(hits, stems, moreLabel)).join(""),
    };
  };
}
