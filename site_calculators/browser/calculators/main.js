/** The page's calculators, and the address that holds their inputs. */

import { all, whenIdle } from "../dom.js";
import { onContent } from "../navigation.js";
import { keep, writeAddress } from "../place/main.js";
import { takeOlderDraft } from "../place/memory.js";
import { queries, setQueries } from "../place/query.js";
import { getDeviceRows, startPython } from "../python/client.js";
import { Calculator } from "./calculator.js";
import { startControls } from "./controls.js";
import { startRuns } from "./run.js";
import { startVerdicts } from "./verdict.js";

/** @type {WeakMap<Element, Calculator>} */
const mounted = new WeakMap();

/**
 * The object behind a calculator's form.
 * @param {Element} form
 */
export function calculatorOf(form) {
  return mounted.get(form);
}

/** @param {string} [filter] */
function calculators(filter = "") {
  return all(document, `form[data-calculator]${filter}`).flatMap((form) => mounted.get(form) ?? []);
}

export function startCalculators() {
  startControls();
  startRuns();
  startVerdicts();
  startPrintingSteps();
  onContent(mount);
  keep("calculators", {
    read: () => Object.fromEntries(calculators(":not([data-query])").map(({ id, query }) => [id, query])),
    restore: followAddress,
  });
  document.addEventListener("paravent:inputs", keepInputs);
  // The address waits for the answer, which may spell the inputs otherwise.
  document.addEventListener("paravent:answer", writeAddress);
  addEventListener("paravent:house", () => calculators().forEach((calculator) => calculator.refresh()));
  // Pinned calculators catch up when they are used, so that they never slow a tap in the fight beside them.
  addEventListener("paravent:stored", () => calculators(":not([data-query])").forEach((calculator) => calculator.followFight()));
  for (const chance of ["paravent:retry", "online"]) {
    addEventListener(chance, () => calculators("[data-state=failed]").forEach((calculator) => calculator.refresh()));
  }
  document.addEventListener("focusin", (event) => {
    const form = event.target instanceof Element && event.target.closest("form[data-calculator]");
    if (form) mounted.get(form)?.wake();
    if (form) mounted.get(form)?.followFight();
  });
}

/** A calculator's steps are unfolded while the page is printed. */
function startPrintingSteps() {
  addEventListener("beforeprint", () => {
    const folded = all(document, ".pv-working:not([open])");
    for (const steps of folded) steps.setAttribute("open", "");
    addEventListener("afterprint", () => folded.forEach((steps) => steps.removeAttribute("open")), { once: true });
  });
}

/**
 * A form with a `data-query` attribute opens on that query, and leaves the address alone.
 * @param {HTMLElement} content
 */
function mount(content) {
  for (const form of /** @type {HTMLFormElement[]} */ (all(content, "form[data-calculator]"))) {
    if (mounted.has(form)) continue;
    const calculator = new Calculator(form);
    mounted.set(form, calculator);
    const query = form.getAttribute("data-query");
    if (query) calculator.open(query);
    else if (getDeviceRows()) calculator.refresh();
  }
  // With data saver on, Python is fetched only when a calculator is used.
  if (!navigator.connection?.saveData) whenIdle(warmUp);
}

function warmUp() {
  // A failure shows in the calculators, if the page has any.
  startPython().catch(() => {});
  for (const calculator of calculators()) calculator.wake();
}

/**
 * The address names one calculator. The page's others take up what they held.
 * @param {Record<string, string> | undefined} kept each one's query, by id
 * @param {import("../place/main.js").Arrival} arrival
 */
function followAddress(kept = {}, { isNew }) {
  const linked = queries().calculator;
  const wanted = new URLSearchParams(linked).get("calc");
  const own = calculators(":not([data-query])");
  for (const calculator of own) {
    // A plain link to a page shows its examples.
    const held = isNew && !wanted ? "" : (kept[calculator.id] ?? takeOlderDraft(`inputs:${calculator.id}`));
    const query = calculator.id === wanted ? linked : held;
    if (!calculator.query && calculator.isEdited) calculator.changed();
    else if (calculator.query !== query) calculator.open(query);
  }
  return own.find(({ id }) => id === wanted)?.form;
}

/** @param {Event} event */
function keepInputs(event) {
  const calculator = mounted.get(/** @type {Element} */ (event.target));
  if (!calculator || calculator.form.hasAttribute("data-query")) return;
  // Python respells what the page's other calculators took up, which must not put them in the address.
  const isNamed = new URLSearchParams(queries().calculator).get("calc") === calculator.id;
  if (isNamed || calculator.touched) setQueries({ calculator: calculator.query });
}
