/** The search box: Material's markup and styles, answered by a worker that starts when it is about to be needed. */

import { all, hit, one, resolveLinks, whenIdle } from "../dom.js";
import { closeOverlay, isOpen, openOverlay, wide } from "../overlays.js";
import { currentAddress, keep, setAddress } from "../place/main.js";
import { askPython, getDeviceRows } from "../python/client.js";
import { answerLinks, askQuestion, bestAnswer, prepareQuestions, startQuestions } from "../questions/main.js";
import { languageRoot, say } from "../site.js";
import { takeTap } from "../taps.js";
import { addLabels, countsInWords, offerRest, restButton } from "./counts.js";

/** @import { PlaceInList } from "./types.js" */

// Time for Python to start first, unless the reader goes to the box.
const WARM_UP_DELAY_MS = 2500;
const PAGES_AT_A_TIME = 20;
const COMPOSING = 229;

const box = one(document, ".md-search");
/** @type {HTMLInputElement} */
const input = one(box, ".md-search__input");
const scroller = one(box, ".md-search__scrollwrap");
const summary = one(box, ".md-search-result__meta");
const list = one(box, ".md-search-result__list");

/** @type {Worker | null} */
let worker = null;
/** The last question's number. An earlier one's answer, even to the same text, would be drawn only to be replaced. */
let latest = 0;
/** What the list answers. */
let listed = "";
/** How many of its pages are wanted. */
let upTo = PAGES_AT_A_TIME;
/** Whether Enter was pressed before the results came. */
let opensBest = false;
/** @type {PlaceInList | null} where the reader was in the list, until it is whole again */
let resumed = null;
/** @type {import("./types.js").Figures | undefined} */
let figures;

export function startSearch() {
  for (const approach of ["focus", "click"]) input.addEventListener(approach, open);
  input.addEventListener("input", () => {
    openOverlay("search");
    ask();
  });
  input.form?.addEventListener("reset", () => {
    input.value = "";
    input.focus();
    ask();
  });
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    if (listed === input.value) openBest();
    else opensBest = true;
  });
  one(box, "[data-closes-search]").addEventListener("click", () => {
    closeOverlay("search");
    one(document, ".pv-search-button").focus();
  });
  list.after(restButton);
  restButton.addEventListener("click", (event) => takeTap(event) && askForRest());
  addEventListener("paravent:house", () => renew());
  startKeys();
  // Before the search's own part of the place, whose question must find the chips as they were left.
  startQuestions(one(box, ".md-search-result"));

  keep("search", {
    read: () => ({ text: input.value, ...(resumed ?? placeInList()) }),
    restore,
  });
  if (!navigator.connection?.saveData) whenIdle(() => setTimeout(warmUp, WARM_UP_DELAY_MS));
}

function warmUp() {
  // In Chromium, a request made as releases change over can hang.
  if (!/offered|accepted/.test(document.documentElement.dataset.update ?? "")) startWorker();
}

/**
 * @param {PlaceInList & { text: string } | undefined} kept
 * @param {import("../place/main.js").Arrival} arrival
 */
function restore(kept, { isNew }) {
  const address = currentAddress();
  // In a permalink, `q` may be an input.
  const linked = isNew && !address.searchParams.has("calc") ? address.searchParams.get("q") : null;
  if (linked !== null) {
    // The address has said its piece: from here on, the search belongs to the history.
    address.searchParams.delete("q");
    setAddress({ search: address.search });
    input.value = linked;
    openOverlay("search", true);
  } else if (isNew) {
    // The reader got to the box before this script did.
    if (document.activeElement === input) openOverlay("search");
  } else if (kept && (kept.text || isOpen("search"))) input.value = kept.text;
  if (!isOpen("search")) return;
  prepareQuestions();
  ask(isNew ? undefined : kept?.upTo);
  resumed = isNew || !input.value ? null : (kept ?? null);
}

function open() {
  openOverlay("search");
  startWorker();
  prepareQuestions();
  if (listed !== input.value) ask();
}

/** What the arrow keys go through. */
function stops() {
  return [input, ...answerLinks(), ...all(list, "li > a, summary, details[open] a"), ...(restButton.hidden ? [] : [restButton])];
}

async function openBest() {
  const asked = latest;
  const answer = await bestAnswer();
  if (isOpen("search") && asked === latest) (answer ?? list.querySelector("a"))?.click();
}

function startWorker() {
  if (worker) return worker;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => (data.failed ? fail() : show(data));
  worker.onerror = (event) => {
    event.preventDefault();
    fail();
  };
  worker.postMessage({ index: `${languageRoot.href}search/entries.json`, deviceRows: getDeviceRows(), figures });
  if (getDeviceRows() && !figures) askForFigures();
  return worker;
}

/** Hits never wait for Python: those of house rules are drawn again once it has written their figures. */
async function askForFigures() {
  const rows = getDeviceRows();
  const reply = await askPython("house", { task: "figures" }).catch(() => null);
  if (reply?.tables && !figures && rows === getDeviceRows()) renew(reply.tables);
}

/** @param {import("./types.js").Figures} [known] */
function renew(known) {
  figures = known;
  stopWorker();
  if (!input.value) return void (known && startWorker());
  const [place, wasOpening] = [resumed ?? placeInList(), opensBest];
  if (known && place.hit > 0) input.focus({ preventScroll: true });
  ask(place.upTo);
  if (known) [resumed, opensBest] = [place, wasOpening];
}

function placeInList() {
  return { scroll: scroller.scrollTop, hit: stops().findIndex((stop) => stop.matches(":focus")), upTo };
}

function stopWorker() {
  worker?.terminate();
  worker = null;
}

function ask(pages = PAGES_AT_A_TIME) {
  upTo = pages;
  opensBest = false;
  resumed = null;
  const question = { query: input.value, asked: ++latest, from: 0, upTo };
  if (input.value.trim()) startWorker().postMessage(question);
  else show({ ...question, html: "", matches: 0, nearMisses: 0 });
  askQuestion(input.value);
}

function askForRest() {
  const from = list.childElementCount;
  // Some pages are still on their way.
  if (from < upTo || listed !== input.value) return;
  upTo += PAGES_AT_A_TIME;
  startWorker().postMessage({ query: listed, asked: latest, from, upTo });
}

/** @param {import("./types.js").Results} results */
function show({ query, asked, html, matches, nearMisses, isRest }) {
  if (asked !== latest || query !== input.value) return;
  const groups = document.createElement("template");
  groups.innerHTML = html;
  resolveLinks(groups.content, languageRoot);
  addLabels(groups.content);
  if (isRest) {
    const next = groups.content.querySelector("a");
    list.append(groups.content);
    if (document.activeElement === restButton) next?.focus();
  } else {
    // Before the list changes, which would have to be laid out for this.
    scroller.scrollTop = 0;
    list.replaceChildren(groups.content);
    summary.textContent = query.trim() ? countsInWords({ matches, nearMisses }) : say("search.empty");
    listed = query;
  }
  const left = matches + nearMisses - list.childElementCount;
  const isWhole = !left || list.childElementCount >= upTo;
  offerRest(isWhole ? left : 0);
  if (resumed && isWhole) {
    if (document.activeElement === input) stops()[resumed.hit]?.focus({ preventScroll: true });
    scroller.scrollTop = resumed.scroll;
    resumed = null;
  }
  if (opensBest) openBest();
  opensBest = false;
}

/** The next key starts a new worker. */
function fail() {
  stopWorker();
  listed = "";
  list.replaceChildren();
  offerRest(0);
  summary.textContent = say("search.unavailable");
}

function startKeys() {
  // While an input method composes a word, Escape and the arrows are its own. Safari only says so by this key code.
  input.addEventListener("keydown", (event) => (event.isComposing || event.keyCode === COMPOSING) && event.stopPropagation());
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.isComposing) return;
    if (!hit(event, ".md-search")) {
      if (event.key !== "/" || hit(event, "input, select, textarea")) return;
      event.preventDefault();
      open();
      input.select();
      input.focus();
    } else if (hit(event, ".pv-chip, .pv-ask button")) {
      // Its keys are its own.
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const found = stops();
      const next = found.findIndex((stop) => stop === event.target) + (event.key === "ArrowDown" ? 1 : -1);
      found.at(next % found.length)?.focus();
    } else if (/^(\S|Backspace|Escape)$/.test(event.key)) input.focus();
  });
  // On a narrow screen the header's button opens the box, which Tab must not find while it is out of sight.
  const placeInTabOrder = () => (input.tabIndex = wide.matches ? 0 : -1);
  wide.addEventListener("change", placeInTabOrder);
  placeInTabOrder();
}
