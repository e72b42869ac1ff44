interface Window {
  /** Started by inline/early.js, until client.js takes it. */
  paraventWorker?: Worker;
  /** Set by assets/words/LANG.js. */
  paraventWords: Record<string, string>;
}
