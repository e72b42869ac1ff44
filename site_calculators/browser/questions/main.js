/** The answer to what is typed in the search box, above its hits. Python reads the question; hits never wait for it. */

import { all, create, hit, one } from "../dom.js";
import { keep } from "../place/main.js";
import { askPython, isPythonReady, PythonFailure } from "../python/client.js";
import { say } from "../site.js";
import { readSection } from "../storage/store.js";
import { DENSE_SCRIPT } from "../tables/folding.js";
import { takeTap } from "../taps.js";

/** @typedef {Record<string, Record<string, string>>} Edits for each card, the inputs that were changed on it */

// A wait shows only once a reader would notice it.
const SLOW_AFTER_MS = 250;
const PAUSE_MS = 150;
const SHORTEST_UNSPACED_QUESTION = 4;
const ANNOUNCE_AFTER_MS = 600;

const cards = create("div", { class: "pv-answers md-typeset" });
const status = create("p", { class: "pv-answers__status", role: "status" });
const announcer = create("p", { class: "pv-unseen", role: "status" });

let text = "";
/** @type {Edits} */
let edits = {};
/** @type {Edits} the inputs that each card's dice have set */
let rolled = {};
/** @type {string | undefined} the card whose dice are to be rolled */
let roll;
let version = 0;
/** The text that the cards answer. */
let answered = "";
/** @type {Promise<void> | null} */
let working = null;
let isWarm = false;
let announcement = 0;
let pause = 0;

/** @param {Element} results the search's, whose hits the answers come before */
export function startQuestions(results) {
  results.before(status, cards, announcer);
  cards.addEventListener("input", (event) => {
    /** @type {HTMLInputElement | null} */
    const control = hit(event, "[name]");
    const card = hit(event, "[data-ask]")?.dataset.part;
    if (!control || !card) return;
    edits[card] = { ...edits[card], [control.name]: control.type === "checkbox" ? String(control.checked) : control.value };
    // They were rolled for other figures.
    delete rolled[card];
    const shown = control.querySelector(":checked")?.textContent ?? control.value;
    control.style.setProperty("--pv-letters", String(Math.max(shown.length, 2)));
    refresh();
  });
  cards.addEventListener("click", (event) => {
    if (!hit(event, "[data-part=roll]") || !takeTap(event) || answered !== text) return;
    roll = hit(event, "[data-ask]")?.dataset.part;
    refresh();
  });
  cards.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && hit(event, "input")) answerLink(hit(event, "[data-ask]"))?.click();
  });
  for (const change of ["paravent:house", "paravent:stored", "online"]) addEventListener(change, () => text && cards.offsetParent && refresh());
  keep("question", {
    read: () => ({ text, edits, rolled }),
    restore(kept, { isNew }) {
      if (isNew || !kept?.text) return;
      ({ text, edits, rolled } = kept);
      answered = "";
    },
  });
}

/** Have Python index the calculators' words before the reader starts to type. */
export function prepareQuestions() {
  if (isWarm || navigator.connection?.saveData) return;
  isWarm = true;
  askPython("ask", {}).catch(() => (isWarm = false));
}

/** @param {string} typed */
export function askQuestion(typed) {
  if (typed !== text) [text, edits, rolled, roll] = [typed, {}, {}, undefined];
  refresh();
}

/**
 * The link to the best answer's calculator, once Python has read the question. Only a question with a figure waits for it.
 * @returns {Promise<HTMLElement | null>}
 */
export async function bestAnswer() {
  if (answered !== text && (isPythonReady() || hasFigure())) await start();
  return answered === text ? answerLink(cards) : null;
}

/** What the arrow keys stop at. */
export function answerLinks() {
  return all(cards, "[data-permalink]");
}

/** @param {ParentNode | null} parent */
function answerLink(parent) {
  return /** @type {HTMLElement | null} */ (parent?.querySelector("[data-permalink]") ?? null);
}

function hasFigure() {
  return /\p{Nd}|d%/iu.test(text);
}

function hasSeveralWords() {
  return /\S\s+\S/.test(text) || (DENSE_SCRIPT.test(text) && text.length >= SHORTEST_UNSPACED_QUESTION);
}

function refresh() {
  version++;
  clearTimeout(pause);
  const isUnlikely = !hasFigure() && (!hasSeveralWords() || (!isPythonReady() && navigator.connection?.saveData));
  if (isUnlikely) show("");
  // Words alone are seldom a question, and reading them at each key would slow the hits.
  else if (hasFigure() || cards.firstChild) start();
  else pause = window.setTimeout(start, PAUSE_MS);
}

function start() {
  clearTimeout(pause);
  return (working ??= work().finally(() => (working = null)));
}

/** One question at a time: what is typed meanwhile is asked next, and the overtaken answer is dropped. */
async function work() {
  const slow = setInterval(() => {
    // An answer to an earlier text must not pass for this one's.
    if (answered !== text) cards.replaceChildren();
    tell(hasFigure() ? say(isPythonReady() ? "calculator.working" : "calculator.starting") : "");
  }, SLOW_AFTER_MS);
  try {
    for (let asked = -1; asked !== version; ) {
      asked = version;
      const reply = await askPython("ask", { text: text.trim(), edits, rolled, roll }, readSection("fights")[0]);
      if (asked !== version) continue;
      [rolled, roll] = [reply.rolled ?? {}, undefined];
      show(reply.html ?? "", reply.error);
    }
  } catch (error) {
    if (!(error instanceof PythonFailure)) throw error;
    roll = undefined;
    show("", hasFigure() ? error.message : "");
  } finally {
    clearInterval(slow);
  }
}

/**
 * @param {string} html from the Python renderer
 * @param {string} [problem]
 */
function show(html, problem = "") {
  tell(problem);
  if (html || cards.firstChild) {
    const fresh = document.createElement("template");
    fresh.innerHTML = html;
    if (answered === text) redrawParts(cards, fresh.content);
    else cards.replaceChildren(fresh.content);
  }
  answered = text;
  clearTimeout(announcement);
  const news = all(cards, ".pv-ask__verdict, .pv-ask__refusal").map((each) => each.textContent).join(" ");
  if (news !== announcer.textContent) announcement = window.setTimeout(() => (announcer.textContent = news), ANNOUNCE_AFTER_MS);
}

/** @param {string} words */
function tell(words) {
  if (status.textContent !== words) status.textContent = words;
}

/**
 * Draw everything again but the control that has the focus, which keeps its caret and its keyboard.
 * @param {Element} old
 * @param {ParentNode} fresh
 */
function redrawParts(old, fresh) {
  const focused = [...old.children].find((part) => part.contains(document.activeElement));
  const parts = [...fresh.children];
  const at = parts.findIndex((part) => part.getAttribute("data-part") === focused?.getAttribute("data-part"));
  if (!focused || at < 0) return old.replaceChildren(...parts);
  for (const part of [...old.children]) if (part !== focused) part.remove();
  focused.before(...parts.slice(0, at));
  focused.after(...parts.slice(at + 1));
  if (focused.querySelector("[data-part]")) return redrawParts(focused, parts[at]);
  if (focused.matches("a")) focused.setAttribute("href", parts[at].getAttribute("href") ?? "");
  if (!focused.matches(".pv-chip")) return;
  focused.toggleAttribute("data-edited", parts[at].hasAttribute("data-edited"));
  one(focused, "[name]").setAttribute("aria-invalid", String(one(parts[at], "[name]").hasAttribute("aria-invalid")));
}
