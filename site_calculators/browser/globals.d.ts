/** What the site's words, and some browsers, add to the standard globals. */

interface Navigator {
  connection?: { saveData?: boolean };
}

interface Window {
  navigation?: EventTarget;
  /** Set by assets/words/LANG.js. */
  paraventWords: Record<string, string>;
}
