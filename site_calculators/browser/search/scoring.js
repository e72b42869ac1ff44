/** How well every entry answers a query. This runs over the whole site at each key, so it works on flat arrays. */

/** @import { Corpus } from "./corpus.js" */
/** @import { QueryWord, Reading } from "./types.js" */

// What an entry keeps of a word that is only in what it stands under: "steel" is a row of "Doors".
const INHERITED = { score: 0.6, trust: 0.85 };
const LEAST_COVERAGE = 0.45;
// The trust from which a reading counts as the word. The manual is not about the game, so it must have the very word.
const LEAST_TRUST = { anywhere: 0.4, inManual: 0.85 };

/**
 * Each entry's score, 0 if it is no hit, the share of the query that it answers, and a bit for each word that it lacks.
 * @param {Corpus} corpus
 * @param {QueryWord[]} words
 */
export function scoreEntries(corpus, words) {
  const { parents } = corpus;
  const [totals, coverages, hasOwnWord] = [0, 0, 0].map(() => new Float32Array(parents.length));
  const mostNeeded = Math.max(...words.map(({ need }) => need));
  let needed = 0;
  const kept = new Uint8Array(parents.length);
  const lacks = new Uint32Array(parents.length);
  for (let position = 0; position < words.length; position++) {
    const word = words[position];
    // What answered the words before stays listed while the last one is being typed.
    if (word.unfinished) keepBestCovered(kept, coverages, hasOwnWord);
    const { scores, trusts, holds, count } = scoreWord(corpus, word);
    const bit = word.need === mostNeeded ? 1 << position : 0;
    // A rare word says more of what the reader is after.
    const need = count ? word.need * Math.log(2 + parents.length / (count + 5)) : 0;
    needed += need;
    for (let id = 0; id < parents.length; id++) {
      if (scores[id] && word.need === mostNeeded) hasOwnWord[id] = 1;
      const parent = parents[id];
      if (parent >= 0 && trusts[parent]) {
        scores[id] = Math.max(scores[id], scores[parent] * INHERITED.score);
        trusts[id] = Math.max(trusts[id], trusts[parent] * INHERITED.trust);
        holds[id] |= holds[parent];
      }
      if (!holds[id]) lacks[id] |= bit;
      totals[id] += scores[id] * word.need;
      coverages[id] += trusts[id] * need;
    }
  }
  keepBestCovered(kept, coverages, hasOwnWord);
  for (let id = 0; id < parents.length; id++) {
    coverages[id] /= needed;
    totals[id] = kept[id] ? totals[id] * coverages[id] ** 2 : 0;
  }
  return { scores: totals, coverages, lacks };
}

/**
 * @param {Uint8Array} kept
 * @param {Float32Array} coverages
 * @param {Float32Array} hasOwnWord
 */
function keepBestCovered(kept, coverages, hasOwnWord) {
  let best = 0;
  for (let id = 0; id < kept.length; id++) best = Math.max(best, coverages[id]);
  for (let id = 0; id < kept.length; id++) if (hasOwnWord[id] && coverages[id] >= LEAST_COVERAGE * best) kept[id] = 1;
}

/**
 * Each entry's score for the best reading of one word, the trust in that reading, and whether it truly holds the word.
 * @param {Corpus} corpus
 * @param {QueryWord} word
 */
function scoreWord(corpus, word) {
  const [scores, trusts] = [0, 0].map(() => new Float32Array(corpus.entries.length));
  const holds = new Uint8Array(corpus.entries.length);
  let count = 0;
  for (const reading of word.readings) {
    const found = findAll(corpus, reading);
    const trust = Math.sqrt(reading.trust);
    const isSure = !reading.isCorrection && reading.trust >= LEAST_TRUST.anywhere;
    const isExact = reading.trust >= LEAST_TRUST.inManual;
    for (let at = 0; at < found.ids.length; at++) {
      const id = found.ids[at];
      if (reading.ruleSet && corpus.entries[id].page.ruleSet !== reading.ruleSet) continue;
      if (isSure && (isExact || !corpus.inManual[id])) holds[id] = 1;
      if (!trusts[id]) count++;
      scores[id] = Math.max(scores[id], found.scores[at] * reading.trust);
      trusts[id] = Math.max(trusts[id], trust);
    }
  }
  return { scores, trusts, holds, count };
}

/**
 * The entries that hold every stem of a reading, each with its weakest score.
 * @param {Corpus} corpus
 * @param {Reading} reading
 */
function findAll(corpus, { stems }) {
  return stems
    .map((each) => corpus.find(each))
    .reduce((kept, next) => {
      const others = new Float32Array(corpus.entries.length);
      next.ids.forEach((id, at) => (others[id] = next.scores[at]));
      const scores = kept.scores.map((score, at) => Math.min(score, others[kept.ids[at]]));
      return { ids: kept.ids.filter((_, at) => scores[at]), scores: scores.filter(Boolean) };
    });
}
