/** What the site's words, and some browsers, add to the standard globals. */

type PluralRelation = [operand: string, modulus: number, isInside: boolean, ranges: number[][]];

interface Navigator {
  connection?: { saveData?: boolean };
}

interface Window {
  navigation?: EventTarget;
  /** As in Material, for authors' scripts. */
  document$: { subscribe(observer: ((page: Document) => void) | { next(page: Document): void }): { unsubscribe(): void } };
  /** There if the author has added that library. */
  mermaid?: { run(options: { querySelector: string }): Promise<void> };
  /** Set by assets/words/LANG.js. */
  paraventWords: Record<string, string>;
  paraventLocale: {
    decimal: string;
    group: string;
    groupSizes: number[];
    signMark: string;
    plurals: PluralRelation[][][];
    /** The keys of the words that are left in English. */
    untranslated: string[];
    /** Whether anything, here or in Python, may be left in another language. */
    isIncomplete: boolean;
  };
}
