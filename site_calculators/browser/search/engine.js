/** The search itself: from a query to its list of pages. */

import { Corpus } from "./corpus.js";
import { addDeviceRows, addFigures } from "./device.js";
import { speak } from "./language.js";
import { QueryReader } from "./query.js";
import { rank } from "./ranking.js";
import { resultGroup } from "./results.js";

/** @import { Figures, Stemmer, StoredIndex, StoredNames } from "./types.js" */

const LEAST_HIGHLIGHTED = 0.4;

/**
 * @param {StoredIndex} index
 * @param {Record<string, Stemmer | undefined>} stemmers by language
 * @param {string} deviceRows this device's house rules as JSON, or nothing
 * @param {Figures} [figures] those of the device's rows, once they are known
 */
export function startEngine(index, stemmers, deviceRows, figures) {
  speak(index.lang, stemmers);
  if (deviceRows) addDeviceRows(index, JSON.parse(deviceRows));
  if (figures) addFigures(index, figures);
  const corpus = new Corpus(index.pages);
  const reader = new QueryReader(corpus, index.synonyms);
  return {
    /** @param {StoredNames} names */
    addNames: (names) => corpus.otherNames.add(names),
    /** @param {string} query */
    search(query) {
      const words = reader.read(query);
      const readings = words.filter(({ need }) => need === 1 || words.length === 1).flatMap((word) => word.readings);
      const stems = new Set(readings.filter(({ trust }) => trust >= LEAST_HIGHLIGHTED).flatMap((each) => each.stems));
      const { matches, nearMisses, slice } = rank(corpus, words, query);
      /** @type {(start: number, end: number) => string} */
      const render = (start, end) => slice(start, end).map((group) => resultGroup(group, stems)).join("");
      return { matches, nearMisses, render };
    },
  };
}
