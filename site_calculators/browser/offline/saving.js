/** The page's side of the service worker: having the site saved, checking that it still is, and updating it. */

import { reloadWithin } from "../navigation.js";
import { isPythonReady, newWorker, untilPythonRests } from "../python/client.js";
import { lang, serviceWorkers, siteRoot } from "../site.js";
import { Indicator } from "./indicator.js";
import { askToKeep } from "./persistence.js";
import { notePageRelease, isAheadOfWorker, workerUrl } from "./releases.js";

// A worker that the browser killed says nothing, and only starts again when spoken to.
const NUDGE_EVERY_MS = 3000;
const CHECK_AT_LATEST_MS = 2000;
const RETRY_AFTER_MS = [5000, 60_000];
const UPDATE_AT_MOST_EVERY_MS = 60_000;
const RELOAD_AT_LATEST_MS = 4000;

/** @import { Report } from "./types.js" */

/** @type {Indicator} */
let indicator;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let wantsPython = !navigator.connection?.saveData;
let lastUpdate = -Infinity;
let retries = 0;
let hasTriedSnapshot = false;

/** Saving must slow neither Python's start nor its first answers, so it waits for them. */
export async function startSaving() {
  indicator = new Indicator({ update: acceptUpdate, python: addPython, retry: () => check(true), check: lookForUpdate }, chooseLanguages);
  const workers = serviceWorkers();
  if (!workers) return indicator.show({ state: "unsupported" });
  workers.addEventListener("message", receive);
  const active = (await findRegistration())?.active;
  if (active) {
    notePageRelease(active);
    await Promise.race([untilPythonRests(), new Promise((resolve) => setTimeout(resolve, CHECK_AT_LATEST_MS))]);
  } else {
    indicator.show({ state: "starting" });
    // Python is then in the browser's cache, where the worker finds it.
    await untilPythonRests();
  }
  wantsPython ||= isPythonReady();
  addEventListener("online", () => check(true));
  addEventListener("paravent:location", () => Date.now() - lastUpdate > UPDATE_AT_MOST_EVERY_MS && check());
  document.addEventListener("visibilitychange", () => document.hidden || check());
  document.addEventListener("paravent:answer", () => wantsPython || addPython());
  setInterval(() => indicator.isBusy && askToSave(), NUDGE_EVERY_MS);
  await check();
}

async function findRegistration() {
  const found = await serviceWorkers()?.getRegistration(siteRoot).catch(() => undefined);
  return found?.scope === siteRoot.href ? found : undefined;
}

/**
 * Have the cache checked and repaired, and look for a newer release.
 * @param {boolean} [isUrgent]
 */
async function check(isUrgent = false) {
  const found = await findRegistration();
  registration = found?.active || found?.waiting || found?.installing ? found : await register();
  if (!registration) return;
  registration.onupdatefound = watchNewWorker;
  watchNewWorker();
  askToSave();
  if (isUrgent || Date.now() - lastUpdate > UPDATE_AT_MOST_EVERY_MS) {
    lastUpdate = Date.now();
    if (registration.active) registration.update().catch(() => {});
  }
}

async function register() {
  try {
    const made = await serviceWorkers()?.register(workerUrl, { updateViaCache: "none" });
    indicator.show({ state: made ? "starting" : "unsupported" });
    return made;
  } catch (error) {
    // A captive portal's page is refused as a security error too, but over its MIME type.
    const isRefused = error instanceof DOMException && !/MIME|redirect/i.test(error.message);
    if (error instanceof Error && error.name === "QuotaExceededError") indicator.show({ state: "full" });
    else if (isRefused) indicator.show({ state: "unsupported" });
    else {
      indicator.show({ state: "download" });
      retryLater();
    }
  }
}

function askToSave(change = {}) {
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  worker?.postMessage({ order: "save", python: wantsPython, language: lang, ...change });
}

/** @param {{ add?: string, remove?: string }} change */
function chooseLanguages(change) {
  retries = 0;
  askToSave(change);
  // An update that is waiting must have the same languages, to be accepted with no network.
  if (registration?.active) (registration.installing ?? registration.waiting)?.postMessage({ order: "save", ...change });
}

function addPython() {
  wantsPython = true;
  askToSave();
}

function watchNewWorker() {
  if (!registration) return;
  const { active, waiting, installing } = registration;
  if (active && waiting) offerUpdate();
  const worker = installing ?? waiting ?? active;
  if (!worker) return;
  const isUpdate = Boolean(active) && worker !== active;
  let hasInstalled = worker !== installing;
  worker.onstatechange = () => {
    hasInstalled ||= worker.state !== "redundant";
    if (worker.state === "installed" && isUpdate) offerUpdate();
    if (worker.state === "activated") askToSave();
    if (hasInstalled) return;
    // It failed to install. If it was killed, it had no time to say why.
    if (isUpdate && registration?.waiting) offerUpdate();
    else if ((isUpdate ? indicator.update : indicator.copy)?.state !== "full") {
      if (isUpdate) indicator.showUpdate({ state: "download" });
      else indicator.show({ state: "download" });
      retryLater();
    }
  };
}

async function offerUpdate() {
  // The waiting worker may be this very page's. Its report will tell.
  if (await isAheadOfWorker()) registration?.waiting?.postMessage({ order: "save" });
  else indicator.showUpdate({ state: "offered" });
}

/** @param {MessageEvent<Report>} event */
function receive({ source, data }) {
  if (!(source instanceof ServiceWorker) || source.scriptURL !== workerUrl || !data?.state || !registration) return;
  const isWhole = data.state === "ready" || data.state === "text";
  if (source === registration.active) {
    indicator.show(data);
    if (data.state === "ready") keepSnapshot();
    if (isWhole) askToKeep().then(() => indicator.render());
    if (data.state === "download") retryLater();
  } else if (!isWhole) {
    // A whole release only counts once its worker has moved on, which `watchNewWorker` sees.
    if (!registration.active) indicator.show(data);
    else if (source.state !== "redundant" || data.state !== "saving") indicator.showUpdate(data);
  } else if (registration.active && source === registration.waiting && !data.isAccepted) {
    // Its last progress report may have come after the offer, and hidden it.
    indicator.showUpdate({ state: "offered" });
  }
}

/** Once the site is saved, so that it never takes the room of a page. It needs a Python of its own. */
async function keepSnapshot() {
  await untilPythonRests();
  if (hasTriedSnapshot || !serviceWorkers()?.controller || document.documentElement.dataset.python !== "direct") return;
  hasTriedSnapshot = true;
  newWorker("snapshot");
}

/** Only a few times: a file that the host has corrupted would be downloaded for ever. */
function retryLater() {
  if (retries < RETRY_AFTER_MS.length) setTimeout(() => check(true), RETRY_AFTER_MS[retries++]);
}

function acceptUpdate() {
  indicator.showUpdate({ state: "accepted" });
  registration?.waiting?.postMessage({ order: "take-over" });
  // Every tab reloads as soon as that worker answers. If it never does, the new page says where things stand.
  reloadWithin(RELOAD_AT_LATEST_MS);
}

async function lookForUpdate() {
  indicator.showOutcome(null);
  askToSave();
  const reached = await registration?.update().then(() => true, () => false);
  if (!registration?.installing && !registration?.waiting) indicator.showOutcome(reached ? "latest" : "unreachable");
}
