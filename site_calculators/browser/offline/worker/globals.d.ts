/** What the build puts before the worker's own code. */

declare const RELEASE: {
  languages: string[];
  /** A file only has a language on a site of three or more. */
  files: [path: string, sha256: string, bytes: number, isPython: number, language?: string][];
  shell: string[];
  pages: { unknown: string; unsaved: string; unchosen?: string };
  rootMark: string;
  leftOut?: Record<string, number>;
  /** This and the rest are only there on a site of three or more languages. Each one's own name. */
  names?: Record<string, string>;
  rootLanguage?: string | null;
  /** For each page whose translations have other addresses, those addresses, from each language's root. */
  twins?: Record<string, string>[];
  twinsMark?: string;
};
