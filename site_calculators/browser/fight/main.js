/** The fight on the Screen. Each tap goes to Python, which checks it and draws the board as it then stands. */

import { readInputs } from "../calculators/controls.js";
import { create, hit, one, whenIdle } from "../dom.js";
import { whileShown } from "../navigation.js";
import { askPython, getDeviceRows, isPythonReady, PythonFailure } from "../python/client.js";
import { attempt, notify } from "../screen/notice.js";
import { say } from "../site.js";
import { removeItem } from "../storage/removed.js";
import { readSection, StorageFailure } from "../storage/store.js";
import { takeTap } from "../taps.js";
import { askBoard } from "./asking.js";
import { drawBoard, hasActionOpen, revealAction, revealList, updateForm } from "./drawing.js";
import { moveFocus, open } from "./focus.js";
import { markOf } from "./mark.js";
import { renameFight, showFight, undoOrRedo } from "./store.js";

/** @import { Fight } from "../storage/format.js" */
/** @import { Order } from "./asking.js" */

/**
 * @param {HTMLElement} element
 * @returns {() => void} brings the board up to date with storage
 */
export function mountFight(element) {
  const board = new Board(element);
  // The page comes with the board of an empty fight.
  if (readSection("fights").length) element.replaceChildren();
  element.removeAttribute("aria-busy");
  element.addEventListener("click", (event) => board.clicked(event));
  element.addEventListener("submit", (event) => board.submitted(event));
  element.addEventListener("input", (event) => board.typed(event));
  for (const change of ["paravent:house", "paravent:focus"]) whileShown(element, change, () => board.catchUp());
  board.catchUp();
  board.queue.then(() => whenIdle(prepare));
  return () => board.catchUp();
}

function prepare() {
  const [fight] = readSection("fights");
  // A failure shows at the next tap.
  if (fight && isPythonReady()) askPython("screen", { ask: "prepare" }, fight).catch(() => {});
}

class Board {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    /** What the board on show was drawn from. */
    this.drawn = describe([], {});
    /** The state of the fight that the buttons on show were made for. */
    this.seen = "";
    /** @type {Promise<void>} one question at a time */
    this.queue = Promise.resolve();
    this.isTapped = false;
    this.isUpdateDue = false;
  }

  /** @param {() => Promise<unknown>} task */
  enqueue(task) {
    return (this.queue = this.queue.then(() => attempt(task)).catch(reportError));
  }

  /**
   * Until it is painted, any other tap would be on a board that no longer holds.
   * @param {() => Promise<unknown>} task
   */
  async tap(task) {
    if (this.isTapped) return;
    this.isTapped = true;
    this.element.setAttribute("aria-busy", "true");
    const wasOpen = hasActionOpen(this.element);
    await this.enqueue(task);
    if (wasOpen && !hasActionOpen(this.element)) revealList(this.element);
    this.isTapped = false;
    this.element.removeAttribute("aria-busy");
  }

  catchUp() {
    this.enqueue(async () => {
      const fights = readSection("fights");
      if (this.element.isConnected && describe(fights, open.focus) !== this.drawn) await this.draw(fights);
    });
  }

  /**
   * @param {Fight[]} fights
   * @param {Order} [order]
   */
  async draw(fights, order = {}) {
    const { element } = this;
    if (open.fight && open.fight !== fights[0]?.id) Object.assign(open, { focus: {}, drafts: {} });
    open.fight = fights[0]?.id ?? "";
    if (!isPythonReady()) element.prepend(create("p", { class: "pv-fight__status" }, say("calculator.starting")));
    const { focus } = open;
    let reply;
    try {
      reply = await askBoard(fights, focus, order);
    } catch (error) {
      element.querySelector(".pv-fight__status")?.remove();
      if (!(error instanceof PythonFailure) && (order.command || !(error instanceof StorageFailure))) throw error;
      const retry = create("button", { type: "button", class: "pv-button", "data-retry": "" }, say("calculator.retry"));
      return element.prepend(create("p", { class: "pv-fight__status pv-banner", role: "alert" }, error.message, " ", retry));
    }
    // The reader may have left meanwhile, and their place is now another page's.
    if (!element.isConnected) return;
    const stored = reply.event ? readSection("fights") : fights;
    // What was typed while Python answered stays, and is drawn next.
    if (open.focus === focus || reply.event) open.focus = reply.focus;
    // Another tab may have written since, in which case `catchUp` draws again.
    const isExact = !reply.event || stored[0]?.events.at(-1)?.id === reply.event.id;
    Object.assign(this, { drawn: isExact ? describe(stored, reply.focus) : "", seen: isExact ? markOf(stored[0]) : "" });
    drawBoard(element, reply.html, !order.command);
    if (reply.event) one(document, "[data-announcer]").textContent = element.querySelector("[data-announced]")?.textContent ?? "";
  }

  /**
   * @param {unknown} command
   * @param {Record<string, string>} [inputs]
   */
  send(command, inputs) {
    this.tap(async () => {
      const fights = readSection("fights");
      if (markOf(fights[0]) !== this.seen) throw new StorageFailure(say("fight.moved-on"));
      await this.draw(fights, { command, inputs });
      revealAction(this.element);
    });
  }

  /** @param {MouseEvent} event */
  clicked(event) {
    const button = hit(event, "button, a, summary");
    if (!button || button.matches("[data-step]")) return;
    // What the first tap drew under the finger is not what the second was meant for.
    if (!takeTap(event) || button.ariaDisabled === "true") return event.preventDefault();
    const { focus, history, fights, id = "", name = "" } = button.dataset;
    if (button.dataset.do) this.send(JSON.parse(button.dataset.do));
    else if (focus) this.change(async () => moveFocus(JSON.parse(focus)), true);
    else if (history === "undo" || history === "redo") {
      this.change(async () => {
        await undoOrRedo(this.seen, history);
        moveFocus(open.focus.who ? { who: open.focus.who } : {});
      });
    } else if (fights === "remove") this.change(async () => notify(say("fight.removed"), await removeItem("fights", id, name)));
    else if (fights === "show" || fights === "copy" || fights === "new") this.change(() => showFight(fights, id, name));
    else if (button.hasAttribute("data-retry")) this.change(async () => this.element.querySelector(".pv-fight__status")?.remove());
  }

  /**
   * Do something that is no event of the fight, then draw.
   * @param {() => Promise<unknown>} task
   */
  change(task, isRevealed = false) {
    this.tap(async () => {
      await task();
      await this.draw(readSection("fights"));
      if (isRevealed) revealAction(this.element);
    });
  }

  /** @param {Event} event */
  submitted(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    this.send(JSON.parse(form.getAttribute("data-send") ?? "null"), readInputs(form));
  }

  /** @param {Event} event */
  typed(event) {
    const control = /** @type {HTMLInputElement} */ (event.target);
    if (control.hasAttribute("data-fight-name")) return void this.enqueue(() => renameFight(open.fight, control.value));
    if (!control.name || !control.form) return;
    open.focus = { ...open.focus, typed: { ...open.focus.typed, [control.name]: readInputs(control.form)[control.name] } };
    if (this.isUpdateDue) return;
    this.isUpdateDue = true;
    this.enqueue(async () => {
      this.isUpdateDue = false;
      const [fights, { focus }] = [readSection("fights"), open];
      const { html } = await askBoard(fights, focus, {});
      if (open.focus === focus) updateForm(this.element, html, focus.typed ?? {});
    });
  }
}

/**
 * All that a board is drawn from, but for what is being typed in it.
 * @param {Fight[]} fights
 * @param {import("./focus.js").Focus} focus
 */
function describe(fights, focus) {
  const isEmpty = !fights.length && !Object.keys(focus).length;
  return isEmpty ? "empty" : JSON.stringify([markOf(fights[0]), fights.map(({ id }) => id), { ...focus, typed: null }, getDeviceRows()]);
}
