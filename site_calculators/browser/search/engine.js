/** The search itself: from a query to its list of pages. */

import { Corpus } from "./corpus.js";
import { addDeviceRows, addFigures } from "./device.js";
import { QueryReader } from "./query.js";
import { rank } from "./ranking.js";
import { resultGroup } from "./results.js";

const LEAST_HIGHLIGHTED = 0.4;

/**
 * @param {import("./types.js").StoredIndex} index
 * @param {string} deviceRows this device's house rules as JSON, or nothing
 * @param {import("./types.js").Labels} labels
 * @param {import("./types.js").Figures} [figures] those of the device's rows, once they are known
 * @returns {(query: string) => { matches: number, nearMisses: number, render: (start: number, end: number) => string }}
 */
export function startEngine(index, deviceRows, labels, figures) {
  if (deviceRows) addDeviceRows(index, JSON.parse(deviceRows));
  if (figures) addFigures(index, figures);
  const corpus = new Corpus(index.pages);
  const reader = new QueryReader(corpus.words, index.synonyms);
  return (query) => {
    const words = reader.read(query);
    const readings = words.filter(({ need }) => need === 1 || words.length === 1).flatMap((word) => word.readings);
    const stems = new Set(readings.filter(({ trust }) => trust >= LEAST_HIGHLIGHTED).flatMap((each) => each.stems));
    const { matches, nearMisses, slice } = rank(corpus, words, query);
    return {
      matches,
      nearMisses,
      render: (start, end) => slice(start, end).map((group) => resultGroup(group, stems, labels)).join(""),
    };
  };
}
