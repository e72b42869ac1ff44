/** The index as macros/search writes it, and what the worker makes of it. Empty fields are left out. */

export interface StoredEntry {
  kind: "page" | "section" | "table" | "row" | "note" | "calculator" | "term";
  anchor?: string;
  title?: string;
  parent?: number;
  text?: string;
  columns?: string[];
  cells?: string[];
  mark?: string;
  derived?: boolean;
  names?: string[];
  keywords?: string;
}

export interface Page {
  url: string;
  ruleSet: string;
  part: string;
  standing: "rules" | "manual" | "other";
  entries: StoredEntry[];
}

export interface StoredIndex {
  version: number;
  lang: string;
  houseMark: string;
  synonyms: { ruleSet: string; names: string[] }[];
  pages: Page[];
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

/** One way to read a typed word: stems that must all be there, and how far to trust it, up to 1. */
export interface Reading {
  stems: string[];
  trust: number;
  ruleSet?: string;
}

export interface QueryWord {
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
}

/** What the worker posts: the first pages that match a query, then the rest. */
export interface Results {
  query: string;
  /** The number that the page gave its question. */
  asked: number;
  html: string;
  /** How many pages match. */
  count: number;
  isRest?: boolean;
}
