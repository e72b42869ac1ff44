/** Where this site is, its language, and its words. */

/** The folder that holds the languages and the assets, under whatever path it is served. */
export const siteRoot = new URL("..", import.meta.url);
export const lang = document.documentElement.lang;
export const languageRoot = rootOf(lang);

/**
 * One language may be published at the site's own root.
 * @param {string} language
 */
export function rootOf(language) {
  return new URL(language === document.documentElement.dataset.rootLanguage ? "./" : `${language}/`, siteRoot);
}

const words = window.paraventWords;
// As with any other script that fails to load, the page is then left as it was built.
if (!words) throw new Error("The site's words did not load");

/**
 * A phrase in the page's language. The build writes them all into a script that runs first.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  if (!(key in words)) throw new Error(`No words for ${key}`);
  return words[key].replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(lang));
}

/**
 * A name in storage that no other site of this origin uses.
 * @param {string} name
 */
export function storageKey(name) {
  return `paravent:${siteRoot.pathname}:${name}`;
}

/** A name that no other tab or device will pick. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/**
 * Keep a small preference. Losing one is harmless, so blocked storage is no error.
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(storageKey(name), value);
  } catch {
    // The choice lasts until the page is closed.
  }
}
