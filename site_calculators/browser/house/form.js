/** The form that reads a file or pasted cells, shows what they would change, and applies it. */

import { readInputs } from "../calculators/controls.js";
import { hit, idOf, one } from "../dom.js";
import { draftOf } from "../place/drafts.js";
import { takeOlderDraft } from "../place/memory.js";
import { getDeviceRows } from "../python/client.js";
import { say } from "../site.js";
import { StorageFailure } from "../storage/store.js";
import { ask } from "./ask.js";
import { wasSent } from "./early.js";
import { putRows } from "./rows.js";

const BYTES_AT_A_TIME = 8192;

/** Its `data-state` is empty, reading, ready, unchanged, invalid, failed or applied. */
export class HouseForm {
  /** @param {HTMLElement} form */
  constructor(form) {
    this.form = form;
    this.picker = /** @type {HTMLInputElement} */ (one(form, "#house-file"));
    this.cells = /** @type {HTMLTextAreaElement} */ (one(form, "#house-cells"));
    this.skip = /** @type {HTMLInputElement} */ (one(form, "#house-skip"));
    this.applyButton = /** @type {HTMLButtonElement} */ (one(form, "[data-part=apply]"));
    this.version = 0;
    /** @type {import("./rows.js").Tables} what the preview on show would store */
    this.rows = {};

    draftOf(form).typed.cells = this.cells.value ||= takeOlderDraft("house-draft");
    form.addEventListener("paravent:refilled", () => {
      this.offer();
      this.show("empty");
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.read();
    });
    this.cells.addEventListener("input", (event) => {
      this.picker.value = "";
      if (event instanceof InputEvent && event.inputType === "insertFromPaste") this.readAfresh();
      else this.show("empty");
    });
    // Emptied first, or picking the same file again after correcting it would go unnoticed.
    this.picker.addEventListener("click", () => {
      if (this.picker.value) this.show("empty");
      this.picker.value = "";
    });
    this.picker.addEventListener("change", () => this.readAfresh());
    form.addEventListener("change", (event) => {
      if (hit(event, "select, #house-skip") && (this.picker.value || this.cells.value)) this.read();
    });
    this.applyButton.addEventListener("click", () => this.apply());
    if (this.picker.value || wasSent(form)) this.read();
  }

  /** A preview tells what would change, which depends on the device's rows. */
  rowsChanged() {
    if (["reading", "ready", "unchanged"].includes(this.form.dataset.state ?? "")) this.read();
    else if (this.form.dataset.state === "applied") this.show("empty");
  }

  /** The choice to skip bad rows applies to one list only. */
  readAfresh() {
    this.skip.checked = false;
    delete draftOf(this.form).typed.skip;
    this.read();
  }

  async read() {
    const file = this.picker.files?.[0];
    if (!file && !this.cells.value.trim()) return this.show("empty", say("house.nothing-given"));
    if ((file?.size ?? this.cells.value.length) > Number(this.picker.dataset.mostBytes)) {
      return this.show("invalid", say("house.too-large"));
    }
    const version = this.show("reading", say("house.reading"));
    const source = file ? await contentOf(file) : { text: this.cells.value };
    // The draft also has the headings that were matched before a reload.
    const inputs = { ...draftOf(this.form).typed, table: readInputs(this.form).table, skip: String(this.skip.checked), cells: "" };
    const reply = source
      ? await ask("preview", { ...source, inputs, house: "", stored: getDeviceRows() })
      : { error: say("house.unreadable-file") };
    if (version !== this.version) return version;
    this.rows = reply.rows;
    this.offer(reply.matching, reply.canSkip);
    return reply.error ? this.show("failed", reply.error) : this.show(reply.state, reply.verdict, reply.html);
  }

  async apply() {
    const preview = one(this.form, "[data-part=preview]").innerHTML;
    // The button is about to be disabled, which would drop the keyboard's place.
    one(this.form, "[data-part=read]").focus();
    this.show("empty");
    try {
      await putRows(this.rows);
      this.show("applied", say("house.applied"));
    } catch (error) {
      if (!(error instanceof StorageFailure)) throw error;
      this.show("ready", error.message, preview);
    }
  }

  /** What the reader can settle: which column a heading stands for, and whether to skip the bad rows. */
  offer(matching = "", canSkip = false) {
    const lists = one(this.form, "[data-part=matching]");
    const focused = lists.querySelector(":focus");
    lists.innerHTML = matching;
    if (focused) document.getElementById(idOf(focused))?.focus({ preventScroll: true });
    one(this.form, "[data-part=skip]").hidden = !canSkip;
  }

  /**
   * Show a state, which overtakes any reading under way.
   * @param {string} state
   */
  show(state, verdict = "", preview = "") {
    this.form.dataset.state = state;
    this.applyButton.disabled = state !== "ready";
    one(this.form, "[data-part=verdict]").textContent = verdict;
    one(this.form, "[data-part=preview]").innerHTML = preview;
    return ++this.version;
  }
}

/**
 * A file's bytes, one to a character: Python works out the encoding.
 * @param {File} file
 */
async function contentOf(file) {
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return null;
  let bytes = "";
  for (let start = 0; start < buffer.byteLength; start += BYTES_AT_A_TIME) {
    bytes += String.fromCharCode(...new Uint8Array(buffer.slice(start, start + BYTES_AT_A_TIME)));
  }
  return { file: file.name, bytes };
}
