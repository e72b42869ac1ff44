/** The index as macros/search writes it, and what the worker makes of it. Empty fields are left out. */

export interface StoredEntry {
  kind: "page" | "section" | "table" | "row" | "note" | "calculator" | "term";
  anchor?: string;
  title?: string;
  parent?: number;
  text?: string;
  columns?: string[];
  cells?: string[];
  isFoundByNameOnly?: boolean;
  mark?: string;
  derived?: boolean;
  names?: string[];
  keywords?: string;
  /** The language of its title, of its text or figures, and of its mark, where that is not the index's. */
  lang?: string;
  textLang?: string;
  markLang?: string;
}

export interface Page {
  url: string;
  ruleSet: string;
  part: string;
  partLang?: string;
  standing: "rules" | "manual" | "other";
  entries: StoredEntry[];
}

export interface StoredIndex {
  version: number;
  lang: string;
  houseMark: string;
  houseMarkLang?: string;
  synonyms: { ruleSet: string; names: string[] }[];
  /** Paths from the site's root: each language's stemmer, and the files of the other languages' names. */
  stemmers: Record<string, string>;
  otherNames: string[];
  pages: Page[];
}

/** What one language calls each entry, by its page's address and its anchor. */
export type StoredNames = Record<string, Record<string, string[]>>;

export type Stemmer = (word: string) => string;

/** The entries that hold a word, and the score of each. */
export interface Found {
  ids: Uint32Array;
  scores: Float32Array;
}

/** By table, what Python writes for the rows as this device plays them. */
export type Figures = Record<string, { columns: string[]; rows: Record<string, string[]> }>;

export interface Entry extends StoredEntry {
  id: number;
  page: Page;
  above?: Entry;
  stemmedNames?: string[][];
  stemmedText?: string[];
}

/** That a typed word stands for another. */
export interface Guess {
  /** Up to 1. */
  trust: number;
  /** It supposes a typo, so what it finds is only a near miss. */
  isCorrection: boolean;
}

/** One way to read a typed word: stems that must all be there. */
export interface Reading extends Guess {
  stems: string[];
  ruleSet?: string;
}

export interface QueryWord {
  /** As it was typed. */
  text: string;
  /** None, if the site has nothing like it. */
  readings: Reading[];
  /** How much it matters that a hit has it, up to 1. */
  need: number;
  /** The reader may still be typing it. */
  unfinished: boolean;
}

export interface Hit {
  entry: Entry;
  score: number;
  /** The share of the query that it answers, up to 1. */
  coverage: number;
  /** Set if the query names it. It counts before the score. */
  precedence?: number;
}

/** One page's hits, the best first. */
export interface Group {
  hits: Hit[];
  score: number;
  precedence?: number;
  /** The typed words that make it a near miss. A page that matches lacks none. */
  lacking: string[];
}

/** How many pages are listed, of each kind. */
export interface Counts {
  matches: number;
  nearMisses: number;
}

export interface Ranking extends Counts {
  slice: (start: number, end: number) => Group[];
}

export interface Question {
  query: string;
  /** The number that the page gave it. */
  asked: number;
  /** The stretch of the list that is wanted. */
  from: number;
  upTo: number;
}

/** What the worker posts: the first pages of a query's list, then the next ones. */
export interface Results extends Counts, Pick<Question, "query" | "asked"> {
  html: string;
  isRest?: boolean;
}

/** Where the reader is in the list, and how many pages it was asked to show. */
export interface PlaceInList {
  scroll: number;
  hit: number;
  upTo?: number;
}
