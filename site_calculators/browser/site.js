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

/** How the page's language writes numbers, as the build read it from CLDR. */
export const locale = window.paraventLocale;

/** @type {Map<string, [string, string | null][]>} Phrases that are not translated: their parts, each with its language. */
export const foreignPhrases = new Map();

/**
 * A phrase in the page's language. The build writes them all into a script that runs first.
 * As in Python, "{count:page|pages}" gives the form that agrees with a whole number.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  if (!(key in words)) throw new Error(`No words for ${key}`);
  const isEnglish = locale.untranslated.includes(key);
  const phrase = words[key].replace(/\{(\w+)(?::([^{}]*))?\}/g, (_, name, form = "") => {
    const value = values[name];
    if (typeof value !== "number") return form.includes("|") ? form.split("|").at(-1) : value;
    if (!form.includes("|")) return formatNumber(value);
    const forms = form.split("|");
    return (forms[isEnglish ? Number(value !== 1) : pluralForm(value)] ?? forms.at(-1)).replaceAll("\ue000", formatNumber(value));
  });
  if (isEnglish) foreignPhrases.set(phrase, [[phrase, "en"]]);
  return phrase;
}

/**
 * The position of the form that goes with a number. The rules are those of `rules_core.languages`.
 * @param {number} number
 */
function pluralForm(number) {
  const n = Math.abs(Math.round(number * 100) / 100);
  const [whole, fraction = ""] = String(n).split(".");
  /** @type {Record<string, number>} */
  const operands = { n, i: Number(whole), v: fraction.length, w: fraction.length, f: Number(fraction), t: Number(fraction) };
  /** @param {PluralRelation} relation */
  const holds = ([name, modulus, isInside, ranges]) => {
    const operand = (operands[name] ?? 0) % (modulus || Infinity);
    return isInside === (Number.isInteger(operand) && ranges.some(([low, high]) => low <= operand && operand <= high));
  };
  const form = locale.plurals.findIndex((alternatives) => alternatives.some((relations) => relations.every(holds)));
  return form < 0 ? locale.plurals.length : form;
}

/**
 * A number as Python writes it on this page.
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 */
export function formatNumber(number, options) {
  // The browser is slow to load its number formats, and most counts need none.
  if (!options && /^\d{1,3}$/.test(String(number))) return String(number);
  /** @type {Record<string, string>} */
  const signs = { ",": locale.group, ".": locale.decimal, "-": `${locale.signMark}−` };
  return number.toLocaleString(locale.groupSizes[1] === 2 ? "en-IN" : "en", options).replace(/[,.-]/g, (sign) => signs[sign]);
}

/**
 * A name in storage that no other site of this origin uses.
 * @param {string} name
 */
export function storageKey(name) {
  return `paravent:${siteRoot.pathname}:${name}`;
}

/** Absent without https. Some browsers throw instead when storage is blocked. */
export function serviceWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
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
