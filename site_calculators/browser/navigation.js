/**
 * Moving between a language's pages without reloading, so that Python starts once.
 *
 * It needs no site address, and follows links that differ only by their query, as chains do.
 */

import { all, create, hit, isPlainClick, one, resolveLinks } from "./dom.js";
import { arrive, currentAddress, depart, startPlaces } from "./place/main.js";
import { joinQueries, queries } from "./place/query.js";
import { lang, languageRoot, say } from "./site.js";

const SWAPPED = ["[data-md-component=container]", "[data-md-component=skip]", "meta[name=description]"];
const SIGN_AFTER_MS = 200;
const PLAIN_LOAD_AFTER_MS = 3000;

/** @type {((content: HTMLElement) => void)[]} */
const enhancers = [];
const loading = create("div", { class: "pv-loading", role: "status" });
const extras = extrasOf(document, location.href);
let shownPath = location.pathname;
let shown = new AbortController();
let awaited = new AbortController();
/** @type {URL | null} the link whose page is on its way */
let followed = null;
/** Once the browser is loading a page, only a link that it follows itself can overtake that. */
let isLeaving = false;
let expectsReload = false;

/** Not just the first article: search results are articles too. A blog's index has several, or none. */
function pageContent() {
  return /** @type {HTMLElement} */ (document.querySelector("main .md-content__inner") ?? one(document, "main"));
}

/**
 * Run on this page's content, on each later page's, and on whatever `enhance` is given.
 * @param {(content: HTMLElement) => void} enhancer
 */
export function onContent(enhancer) {
  enhancers.push(enhancer);
  enhancer(pageContent());
}

/**
 * Bring to life the tables and calculators inside an element that was added to the page.
 * @param {HTMLElement} content
 */
export function enhance(content) {
  for (const enhancer of enhancers) enhancer(content);
}

/**
 * Listen to the window for as long as an element's page is on show. Any longer would keep that page in memory.
 * @param {Element} element
 * @param {string} type
 * @param {() => void} listener
 */
export function whileShown(element, type, listener) {
  if (element.isConnected) addEventListener(type, listener, { signal: shown.signal });
}

/**
 * Another page of the site, parsed.
 * @param {URL} url
 * @param {AbortSignal} [signal]
 */
export async function fetchPage(url, signal) {
  const response = await fetch(url.origin + url.pathname, { signal });
  if (!response.ok) throw new Error(`${url.pathname}: ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * Go to a page of this language. `paravent:location` is dispatched on arrival.
 * @param {URL} url
 */
export function visit(url) {
  // Within a page, a link leaves alone the inputs and the tables' views that it does not name.
  if (url.pathname === shownPath) {
    url.search = joinQueries(Object.fromEntries(Object.entries(queries(url)).filter(([, query]) => query)));
  }
  return show(url, true);
}

/**
 * @param {URL} url
 * @param {boolean} isNew false when it comes from the history
 */
async function show(url, isNew) {
  stopWaiting();
  const page = url.pathname === shownPath ? document : await awaitPage(url, isNew);
  if (!page) return;
  if (isNew) depart(url);
  if (page !== document) {
    shown.abort();
    [shownPath, shown] = [url.pathname, new AbortController()];
    document.title = page.title;
    for (const selector of SWAPPED) one(document, selector).replaceWith(one(page, selector));
    enhance(pageContent());
  }
  arrive();
  if (page !== document) announce();
}

/** For authors' scripts, which only run once. */
function announce() {
  document.dispatchEvent(new Event("paravent:page"));
}

/**
 * What a page brings beside its content. One that brings anything else has to be loaded in the ordinary way.
 * @param {Document} page
 * @param {string | URL} base
 */
function extrasOf(page, base) {
  const parts = all(page, "script:not([type*=json]), link[rel=stylesheet], head > style");
  const address = (/** @type {Element} */ part) => part.getAttribute("src") ?? part.getAttribute("href");
  // The preview server's own script differs at each request.
  const written = parts.map((part) => (address(part) ? new URL(address(part) ?? "", base).href : (part.textContent ?? "")));
  return written.filter((each) => !each.includes("/livereload/"));
}

/**
 * Nothing, if another visit overtakes this one, or if the page has to be loaded in the ordinary way.
 * @param {URL} url
 * @param {boolean} isNew
 */
async function awaitPage(url, isNew) {
  const { signal } = awaited;
  if (isNew) followed = url;
  setTimeout(() => signal.aborted || (loading.textContent = say("page.loading")), SIGN_AFTER_MS);
  /** @type {Promise<null>} */
  const tooLong = new Promise((resolve) => setTimeout(resolve, PLAIN_LOAD_AFTER_MS, null));
  const page = await (expectsReload ? tooLong : Promise.race([fetchPage(url, signal).catch(() => null), tooLong]));
  if (signal.aborted) return null;
  const isWhole =
    page?.documentElement.lang === lang &&
    SWAPPED.every((selector) => page.querySelector(selector) && document.querySelector(selector)) &&
    !page.querySelector(`${SWAPPED[0]} script:not([type*=json])`) &&
    extrasOf(page, url).every((each) => extras.includes(each));
  // The browser, or the service worker, is best placed to wait, and to say what is wrong.
  if (!isWhole) loadPlainly();
  stopWaiting();
  return isWhole ? page : null;
}

/**
 * Load this page anew by then. Meanwhile a link waits: in Chromium, a request made as releases change over can hang.
 * @param {number} milliseconds
 */
export function reloadWithin(milliseconds) {
  expectsReload = true;
  // A second load would cut short the first.
  setTimeout(() => isLeaving || loadPlainly(), milliseconds);
}

/** Have the browser load the page that the reader is on, or is going to. */
function loadPlainly() {
  isLeaving = true;
  if (followed) location.assign(followed);
  else location.reload();
}

function stopWaiting() {
  awaited.abort();
  awaited = new AbortController();
  followed = null;
  loading.textContent = "";
}

/** Once every part of the reader's place is known. */
export function startNavigation() {
  resolveLinks(document.head, location.href);
  resolveLinks(one(document, "header"), location.href);
  one(document, "header").append(loading);
  document.addEventListener("click", (event) => {
    /** @type {HTMLAnchorElement | null} */
    const link = hit(event, "a[href]");
    if (!link || isLeaving || !isPlainClick(event) || link.target || link.hasAttribute("download")) return;
    const url = new URL(link.href);
    if (link.hreflang || !url.href.startsWith(languageRoot.href) || !(url.pathname.endsWith("/") || url.pathname === shownPath)) return;
    event.preventDefault();
    // The address that the link was resolved against may lag behind the last key.
    if (link.getAttribute("href")?.startsWith("#")) url.search = "";
    visit(url);
  });
  addEventListener("pageshow", () => (isLeaving = false));
  startPlaces(() => show(currentAddress(), false));
  // After the scripts of extra_javascript, even those that are deferred.
  const [loaded] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (loaded?.domContentLoadedEventStart) announce();
  else document.addEventListener("DOMContentLoaded", announce);
}
