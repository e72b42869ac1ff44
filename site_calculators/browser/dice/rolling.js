/** Having Python roll, storing the roll, and showing it. */

import { create } from "../dom.js";
import { isPythonReady, PythonFailure } from "../python/client.js";
import { newId, say } from "../site.js";
import { MOST_ROLLS } from "../storage/format.js";
import { readSection, updateSection } from "../storage/store.js";
import { ask, button, messageOf } from "./parts.js";
import { entriesOf, mark, tableButtons } from "./tables.js";

/** @import { Roll } from "../storage/format.js" */
/**
 * A roll that was asked for. It has its id from the tap on, so that it is made once even if the page is loaded again.
 * @typedef {{ id: string, expression: string, name?: string, table?: number, entries?: import("./tables.js").Entry[] }} RollRequest
 */

const [thrown, odds] = [create("div", { class: "pv-tray__thrown" }), create("div", { class: "pv-tray__odds" })];
const status = create("p", { class: "pv-tray__status", role: "status" });
const announcer = create("p", { class: "pv-unseen", role: "status", "data-announcer": "" });
export const result = create("div", { class: "pv-tray__result", role: "group", tabindex: "0" }, status, thrown, odds, announcer);

/** @type {RollRequest[]} Python is working on the first */
const requests = [];
/** @type {Roll | undefined} */
let current;
/** @type {RollRequest | undefined} the one that Python could not be asked for */
let failed;

export function startRolling() {
  result.setAttribute("aria-label", say("tray.result"));
  thrown.replaceChildren(create("p", { class: "pv-hint" }, say("tray.empty")));
}

export function currentRoll() {
  return current;
}

export function readRolling() {
  // Stored places have the requests under this name.
  return { current, wishes: requests, failed };
}

/**
 * Take up what the tray held before the page was loaded again.
 * @param {ReturnType<typeof readRolling>} kept
 */
export function resumeRolling(kept) {
  const made = readSection("rolls").filter((roll) => kept.wishes.some(({ id }) => id === roll.id));
  const unmade = kept.wishes.filter(({ id }) => !made.some((roll) => roll.id === id) && id !== kept.current?.id);
  current = made[0] ?? kept.current;
  if (unmade.length) unmade.forEach(enqueue);
  else if (kept.failed) enqueue(kept.failed);
  else if (current) showAgain(current);
}

/**
 * @param {string} expression
 * @param {string} [name]
 * @param {HTMLElement} [table] the button of the table to roll on
 */
export function roll(expression, name, table) {
  // A reader who taps again because nothing has come yet still wants one roll.
  if (requests.some((request) => request.expression === expression && request.name === name)) return;
  enqueue({ id: newId(), expression, name, ...(table && { table: tableButtons().indexOf(table), entries: entriesOf(table) }) });
}

/** @type {Map<string, number>} by a roll's id, the place of its table in the page */
const tablePlaces = new Map();

/**
 * Away from its table, a table's roll is only its die.
 * @param {Roll} earlier
 */
export function rollAgain({ id, expression, name, entry }) {
  const table = entry === undefined ? undefined : findTable({ expression, name, table: tablePlaces.get(id) });
  roll(expression, entry === undefined || table ? name : undefined, table);
}

/** @param {Omit<RollRequest, "id">} request */
function findTable({ expression, name = "", table = -1 }) {
  const buttons = tableButtons();
  return [buttons[table], ...buttons].find((each) => each?.dataset.rollTable === expression && each.dataset.title === name);
}

/** @param {RollRequest} request */
async function enqueue(request) {
  if (requests.push(request) > 1) return;
  while (requests.length) {
    failed = undefined;
    await attempt(() => makeRoll(requests[0]), requests[0]);
    requests.shift();
  }
}

/**
 * @param {Roll} earlier
 * @returns {Promise<void>}
 */
function showAgain(earlier) {
  return attempt(() => show(earlier), undefined, () => showAgain(earlier));
}

/**
 * @param {() => Promise<void>} task
 * @param {RollRequest} [request]
 * @param {() => unknown} [retry]
 */
async function attempt(task, request, retry = () => request && enqueue(request)) {
  result.dataset.state = "waiting";
  // In a very small window, the whole tray scrolls.
  result.parentElement?.scrollTo(0, 0);
  status.replaceChildren(isPythonReady() ? "" : say("calculator.starting"));
  try {
    await task();
    result.dataset.state = "rolled";
  } catch (error) {
    const canRetry = error instanceof PythonFailure;
    const again = () => {
      result.focus();
      retry();
    };
    if (canRetry) failed = request;
    result.dataset.state = "failed";
    status.replaceChildren(messageOf(error), " ", canRetry ? button({ "data-retry": "" }, again, say("calculator.retry")) : "");
    if (request && !canRetry) result.dispatchEvent(new CustomEvent("paravent:refused", { detail: request.expression }));
  }
}

/** @param {RollRequest} request */
async function makeRoll(request) {
  const { id, expression, name, entries, table } = request;
  const reply = await ask("roll", { expression, entries });
  /** @type {Roll} */
  const made = (current = { id, time: Date.now(), ...(name && { name }), ...reply.roll });
  // A roll that cannot be stored is still shown.
  const refusal = updateSection("rolls", (rolls) => [made, ...rolls.filter((each) => each.id !== id)].slice(0, MOST_ROLLS)).then(() => "", messageOf);
  await show(made);
  const source = entries && findTable(request);
  if (source) {
    tablePlaces.set(id, table ?? -1);
    // The start last, in case it does not all fit.
    for (const marked of mark(source, { picked: reply.picked, totals: reply.totals }).reverse()) marked.scrollIntoView({ block: "nearest" });
  }
  status.replaceChildren(await refusal);
}

/** @param {Roll} shown */
async function show(shown) {
  const { html, said } = await ask("show", { roll: shown });
  if (shown !== current) return;
  thrown.innerHTML = html;
  result.scrollTop = 0;
  // A new element, or the same total twice would be read once.
  announcer.replaceChildren(create("span", {}, said));
  for (const emptied of [status, odds]) emptied.replaceChildren();
  ask("odds", { roll: shown }).then(
    (reply) => shown === current && (odds.innerHTML = reply.html),
    (error) => shown === current && odds.replaceChildren(create("p", {}, messageOf(error))),
  );
}
