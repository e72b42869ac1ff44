/** One calculator's form: it sends the inputs to Python, and shows the answer to the latest ones only. */

import { all, create, hit, one, redraw } from "../dom.js";
import { markOf } from "../fight/mark.js";
import { askPython, getDeviceRows, isPythonOverdue, isPythonReady, PythonFailure, stopPython } from "../python/client.js";
import { say } from "../site.js";
import { readSection } from "../storage/store.js";
import { takeTap } from "../taps.js";
import { alignPickers, defaultInputs, readInputs, showErrors, showOrigins, writeInput, writeList } from "./controls.js";
import { currentRun, noteStep, startNewRun } from "./run.js";

const LINK_PARAMETERS = ["from", "house", "seed", "played-by", "filled-in"];
// Shorter names are all one slip away from each other.
const SHORTEST_MISSPELLING = 4;
const ANNOUNCE_AFTER_MS = 400;
// A wait shows only once a reader would notice it: drawing it would slow every quick answer.
const SLOW_AFTER_MS = 80;

/**
 * What `site_calculators.answering` replies.
 * @typedef {object} Reply
 * @property {string} html
 * @property {Record<string, string>} errors
 * @property {Record<string, string>} values
 * @property {string[]} rolled
 * @property {string[]} hidden
 * @property {Record<string, string>} lists
 * @property {string | null} query
 * @property {Record<string, string>} origins where each input that was not typed comes from
 * @property {Record<string, string>} link the run's parameters, as they now stand
 * @property {string} pickers
 * @property {[string, string]} step a key for this step of the run, and its query
 * @property {Omit<import("../storage/format.js").FightEvent, "id">[][]} offers the events that would record the run
 * @property {string[]} recorded the ids of the events that already do
 * @property {boolean} [outdated]
 * @property {string} [error]
 */

/**
 * The form dispatches `paravent:inputs` when its `query` changes, and `paravent:answer` once an answer shows.
 */
export class Calculator {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    // Attributes, not `form.dataset`: a form's properties give way to inputs of the same name.
    this.id = form.getAttribute("data-calculator") ?? "";
    this.defaults = defaultInputs(form);
    /** The query string that reopens it as it stands; empty while it is untouched. */
    this.query = "";
    /** @type {Record<string, string>} a permalink's own parameters */
    this.link = {};
    /** @type {Record<string, string>} a link's inputs as it spelled them, until Python has read them */
    this.given = {};
    /** @type {string[]} the inputs that a link gave: their rows are the sender's, and not this device's */
    this.theirs = [];
    /** @type {string[]} */
    this.rolls = [];
    /** @type {{ role: string, who: string } | null} */
    this.pick = null;
    /** @type {Reply | null} */
    this.reply = null;
    /** The mark of the fight that the answer on show was for. */
    this.fight = "";
    /** Whether the reader has changed anything since it was opened. */
    this.touched = false;
    this.linkAtFault = false;
    this.version = 0;
    this.busy = false;
    this.listedRows = "";
    this.announcement = 0;
    this.slowness = 0;

    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", (event) => this.edited(event));
    form.addEventListener("click", (event) => this.clicked(event));
  }

  get state() {
    return this.form.getAttribute("data-state");
  }

  get isPinned() {
    return this.form.hasAttribute("data-query");
  }

  /** The inputs that Python fills in, from a participant's facts or from defaults. */
  get filledIn() {
    return (this.link["filled-in"] ?? "").split(",").filter(Boolean);
  }

  /** @param {string} input */
  has(input) {
    return Object.hasOwn(this.defaults, input);
  }

  /** Whether the reader typed before this script ran. */
  get isEdited() {
    return Object.entries(readInputs(this.form)).some(([name, value]) => value !== this.defaults[name]);
  }

  /**
   * Show the inputs of a permalink's query, and answer.
   * @param {string} query
   */
  open(query) {
    this.touched = false;
    this.link = {};
    this.given = {};
    const parameters = new URLSearchParams(query);
    const absent = Object.keys(this.defaults).filter((name) => !parameters.has(name));
    for (const [name, value] of parameters) {
      if (LINK_PARAMETERS.includes(name)) this.link[name] = value;
      // Chats and advertisers add names of their own. But a misspelt input must be refused, and not take its default.
      else if (this.has(name) || (name !== "calc" && absent.some((input) => isMisspelling(name, input)))) this.given[name] = value;
    }
    for (const [name, value] of Object.entries(this.defaults)) writeInput(this.form, name, this.given[name] ?? value);
    // A run's link has only what was typed, and a pin follows the device's rows.
    if (this.link["played-by"]) this.link["filled-in"] = [...new Set([...this.filledIn, ...absent])].join();
    this.theirs = this.isPinned ? [] : Object.keys(this.given);
    this.query = query;
    this.refresh();
  }

  /** Answer for the inputs on show. */
  refresh() {
    this.version++;
    this.form.setAttribute("data-stale", "");
    if (!isPythonReady()) this.setState("loading", say("calculator.starting"));
    else if (this.state !== "loading") {
      this.setState("loading");
      this.slowness = window.setTimeout(() => this.setState("loading", say("calculator.working")), SLOW_AFTER_MS);
    }
    alignPickers(this.form);
    this.run();
  }

  /** Have Python load this calculator and confirm the answer that the page came with. */
  wake() {
    if (this.state === "prerendered") this.run();
  }

  /** @param {Event} event */
  edited(event) {
    /** @type {HTMLSelectElement | null} */
    const picker = hit(event, "[data-role]");
    if (picker) {
      this.pick = { role: picker.dataset.role ?? "", who: picker.value };
      return this.changed();
    }
    const name = hit(event, "[name]")?.getAttribute("name");
    if (!name || !this.has(name)) return;
    if (this.link["filled-in"]) this.link["filled-in"] = this.filledIn.filter((other) => other !== name).join();
    this.theirs = this.theirs.filter((other) => other !== name);
    // What was wrong with the link as a whole must not outlast the first edit.
    if (this.linkAtFault) delete this.link.house;
    this.given = Object.fromEntries(
      Object.entries(this.given).filter(([other]) => other !== name && this.has(other)),
    );
    this.changed();
  }

  changed() {
    this.touched = true;
    this.setQuery(new URLSearchParams({ calc: this.id, ...this.inputs(), ...this.link }).toString());
    this.refresh();
  }

  /** @param {MouseEvent} event */
  clicked(event) {
    const roll = hit(event, "[data-roll]")?.dataset.roll;
    const copy = hit(event, "[data-copy-answer]");
    const offer = hit(event, "[data-record]")?.dataset.record;
    if (hit(event, "[data-roll], .pv-chain a, :is(.pv-offer, .pv-banner) button") && !takeTap(event)) event.preventDefault();
    else if (roll) {
      this.rolls.push(roll);
      this.changed();
    } else if (offer) this.record(Number(offer));
    else if (hit(event, "[data-new-run]")) {
      startNewRun();
      this.refresh();
    } else if (hit(event, "[data-own-rows]")) {
      this.theirs = [];
      delete this.link.house;
      this.changed();
    } else if (copy) this.copy(copy);
    else if (hit(event, "[data-retry]")) {
      if (isPythonOverdue()) stopPython("timeout");
      // Once the questions that were waiting have failed.
      setTimeout(() => dispatchEvent(new Event("paravent:retry")));
    } else if (hit(event, "[data-reload]")) location.reload();
  }

  /** @param {number} offer its position; anything else takes the run out of the fight */
  async record(offer) {
    const { reply, fight } = this;
    if (!reply || this.state !== "live") return;
    // A second tap finds nothing to record, until the answer has caught up with the first.
    this.reply = null;
    const { recordRun } = await import("../fight/store.js");
    await recordRun(fight, reply.offers[offer] ?? [], reply.recorded);
    this.refresh();
  }

  /** Answer again if the fight has changed. */
  followFight() {
    if (this.state !== "prerendered" && this.fight !== markOf(readSection("fights")[0])) this.refresh();
  }

  inputs() {
    return { ...readInputs(this.form), ...this.given };
  }

  /** One question at a time: what is typed meanwhile is asked next, and the overtaken answer is dropped. */
  async run() {
    if (this.busy) return;
    this.busy = true;
    try {
      for (let asked = -1; asked !== this.version; ) {
        asked = this.version;
        const sources = [getDeviceRows(), this.link.house, this.link["played-by"]];
        // With none of these, the lists that the page was built with still hold.
        const listed = this.theirs.filter((name) => this.form.querySelector(`[data-field="${CSS.escape(name)}"] select`));
        const rows = sources.some(Boolean) ? [...sources, listed.length].join() : "";
        const reply = await this.ask(rows !== this.listedRows);
        if (reply.outdated) {
          stopPython("crashed");
          return this.fail(say("calculator.outdated"), "reload");
        }
        if (reply.error) return this.fail(reply.error, "retry");
        if (asked !== this.version) continue;
        this.rolls = [];
        this.pick = null;
        this.listedRows = rows;
        this.show(reply);
      }
    } catch (error) {
      if (!(error instanceof PythonFailure)) throw error;
      this.fail(error.message, "retry");
    } finally {
      this.busy = false;
    }
  }

  /**
   * @param {boolean} lists whether the pickers' entries are wanted too
   * @returns {Promise<Reply>}
   */
  ask(lists) {
    const edition = this.form.getAttribute("data-edition");
    const roll = this.rolls.at(-1);
    const { link, theirs, pick } = this;
    const [fight] = readSection("fights");
    this.fight = markOf(fight);
    // The example that a page comes with belongs to no run.
    const run = this.query ? currentRun() : {};
    const question = { calculator: this.id, edition, inputs: this.inputs(), link, theirs, pick, roll, lists, ...run };
    return askPython("answer", question, fight, () => this.state === "loading" && this.fail(say("python.timeout"), "retry"));
  }

  /** @param {Reply} reply */
  show(reply) {
    for (const [name, html] of Object.entries(reply.lists)) writeList(this.form, name, html);
    this.reply = reply;
    this.link = Object.fromEntries(Object.entries({ ...this.link, ...reply.link }).filter(([, value]) => value));
    if (this.link.from) noteStep(...reply.step);
    for (const name of [...Object.keys(this.given), ...reply.rolled, ...this.filledIn]) {
      if (!Object.hasOwn(reply.values, name)) continue;
      writeInput(this.form, name, reply.values[name]);
      delete this.given[name];
    }
    alignPickers(this.form);
    showErrors(this.form, reply.errors);
    showOrigins(this.form, reply.origins);
    const cast = this.form.querySelector(".pv-cast");
    if (cast && cast.getAttribute("data-drawn") !== reply.pickers) {
      cast.setAttribute("data-drawn", reply.pickers);
      redraw(cast, reply.pickers, "data-role");
    }
    this.linkAtFault = "" in reply.errors && !Object.keys(this.given).length;
    for (const field of all(this.form, "[data-field]")) field.hidden = reply.hidden.includes(field.dataset.field ?? "");
    // Untouched, the page already holds this very answer, and the reader may be in the middle of it.
    if (this.form.hasAttribute("data-stale")) {
      const isUnfolded = one(this.form, ".pv-working").hasAttribute("open");
      redraw(one(this.form, ".pv-answer"), reply.html, "data-record");
      one(this.form, ".pv-working").toggleAttribute("open", isUnfolded);
      this.form.removeAttribute("data-stale");
      if (this.query) this.announce(Object.values(reply.errors)[0] ?? one(this.form, ".pv-verdict"));
    }
    this.setState(reply.query ? "live" : "invalid");
    if (reply.query && this.query) this.setQuery(reply.query);
    this.form.dispatchEvent(new Event("paravent:answer", { bubbles: true }));
  }

  /**
   * @param {string} why
   * @param {"retry" | "reload"} remedy
   */
  fail(why, remedy) {
    this.rolls = [];
    const button = create("button", { type: "button", class: "pv-button", [`data-${remedy}`]: "" }, say(`calculator.${remedy}`));
    this.setState("failed", create("p", { role: "alert" }, why), button);
  }

  /**
   * @param {string} state
   * @param {(Node | string)[]} status
   */
  setState(state, ...status) {
    clearTimeout(this.slowness);
    this.form.setAttribute("data-state", state);
    one(this.form, ".pv-calc__status").replaceChildren(...status);
  }

  /** @param {string} query */
  setQuery(query) {
    if (query === this.query) return;
    this.query = query;
    this.form.dispatchEvent(new Event("paravent:inputs", { bubbles: true }));
  }

  verdict() {
    return one(this.form, ".pv-verdict").textContent ?? "";
  }

  /**
   * Tell a screen reader, once the typing has paused, and only what is new.
   * @param {string | Element} message
   */
  announce(message) {
    clearTimeout(this.announcement);
    const announcer = one(this.form, ".pv-calc__announcer");
    // A copy keeps the marks of words that are in another language.
    const said = create("span", {}, ...(typeof message === "string" ? [message] : message.cloneNode(true).childNodes));
    if (announcer.textContent === said.textContent) return;
    this.announcement = window.setTimeout(() => announcer.replaceChildren(said), ANNOUNCE_AFTER_MS);
  }

  /** @param {HTMLElement} button */
  async copy(button) {
    const { href } = /** @type {HTMLAnchorElement} */ (one(this.form, "[data-permalink]"));
    const label = (button.dataset.label ??= button.textContent ?? "");
    try {
      await navigator.clipboard.writeText(`${this.verdict()}\n${href}`);
      button.textContent = say("calculator.copied");
    } catch {
      button.textContent = say("calculator.not-copied");
    }
    setTimeout(() => (button.textContent = label), 2000);
  }
}

/**
 * Whether two names differ only in case and punctuation, or by one letter that is added, dropped, changed or moved.
 * @param {string[]} names
 */
function isMisspelling(...names) {
  const [typed, known] = names.map((name) => name.toLowerCase().replace(/[^a-z\d]/g, ""));
  /** @param {string} name */
  const clipped = (name) => [name, ...[...name].map((_, at) => name.slice(0, at) + name.slice(at + 1))];
  if (typed.length < SHORTEST_MISSPELLING || typed.length > known.length + 1) return typed === known;
  return clipped(typed).some((form) => clipped(known).includes(form));
}
