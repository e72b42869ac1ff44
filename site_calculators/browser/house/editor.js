/** The forms that add or edit one row. Each table has its own, and one is on show. */

import { readInputs, showErrors, writeInput } from "../calculators/controls.js";
import { all, anchoredElement, hit, isSecondTap, one } from "../dom.js";
import { draftOf, dropDraft } from "../place/drafts.js";
import { currentAddress, setAddress } from "../place/main.js";
import { getDeviceRows } from "../python/client.js";
import { say } from "../site.js";
import { StorageFailure } from "../storage/store.js";
import { ask } from "./ask.js";
import { wasSent } from "./early.js";
import { putRows } from "./rows.js";

export class RowEditor {
  /** @param {HTMLElement} block */
  constructor(block) {
    this.block = block;
    this.choice = /** @type {HTMLSelectElement} */ (one(block, "#house-editor-table"));
    this.forms = new Map(all(block, "[data-editor]").map((part) => [part.dataset.editor ?? "", new RowForm(part)]));
    this.choice.addEventListener("change", () => {
      // A reload would go back to the table that the address names.
      setAddress({ hash: "" });
      this.open(this.choice.value);
    });
    this.choice.form?.addEventListener("paravent:refilled", () => this.arrive());
    this.choice.form?.addEventListener("submit", (event) => event.preventDefault());
    this.arrive();
  }

  /** A link from a table opens that table's form. */
  arrive() {
    this.open(anchoredElement(currentAddress().hash)?.dataset.opens ?? this.choice.value);
  }

  /** @param {string} table */
  open(table) {
    const id = this.forms.has(table) ? table : this.choice.options[0].value;
    this.choice.value = draftOf(one(this.block, "form")).typed.table = id;
    for (const [each, form] of this.forms) form.part.hidden = each !== id;
    this.rowsChanged();
  }

  /**
   * @param {string} table
   * @param {string} key
   */
  edit(table, key) {
    setAddress({ hash: "" });
    this.open(table);
    this.block.scrollIntoView();
    this.forms.get(table)?.picker.focus({ preventScroll: true });
    this.forms.get(table)?.choose(key);
  }

  rowsChanged() {
    this.forms.get(this.choice.value)?.listRows();
  }
}

/** The `data-state` of its part is editing, busy, invalid, failed or saved. */
class RowForm {
  /** @param {HTMLElement} part */
  constructor(part) {
    this.part = part;
    this.table = part.dataset.editor ?? "";
    this.form = one(part, "form");
    this.picker = /** @type {HTMLSelectElement} */ (one(part, "[name=key]"));
    /** The device's rows that the list was made with. */
    this.listed = "";
    this.version = 0;

    this.picker.addEventListener("input", (event) => {
      // The draft takes the row together with its figures.
      event.stopPropagation();
      this.choose(this.picker.value);
    });
    part.addEventListener("input", () => part.dataset.state === "saved" && this.show("editing"));
    part.addEventListener("paravent:refilled", () => this.show("editing"));
    part.addEventListener("click", (event) => hit(event, "[data-part=save]") && isSecondTap(event) && event.preventDefault());
    part.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!["busy", "saved"].includes(part.dataset.state ?? "")) this.save();
    });
    // If a row was picked meanwhile, the form never got its figures.
    if (wasSent(this.form) && !this.picker.value) this.save();
  }

  /** @returns {Promise<void>} */
  async listRows() {
    const rows = getDeviceRows();
    // A long list is cut short, and may lack the row that was chosen.
    if (rows === this.listed && !(rows && this.picker.querySelector("[data-unlisted]"))) return;
    const key = this.picker.value;
    const { html } = await ask("choices", { table: this.table, key });
    if (!html || rows !== getDeviceRows()) return;
    if (key !== this.picker.value) return this.listRows();
    this.listed = rows;
    this.picker.innerHTML = html;
    // If its row is gone, what was typed makes a new one.
    this.picker.value = [...this.picker.options].some(({ value }) => value === key) ? key : "";
  }

  /** @param {string} key nothing for a new row */
  async choose(key) {
    const version = this.show("busy", say("house.reading"));
    const reply = key ? await ask("row", { table: this.table, key }) : { inputs: {} };
    if (version !== this.version) return;
    if (reply.error) {
      writeInput(this.form, "key", draftOf(this.form).typed.key ?? "");
      this.show("failed", reply.error);
    } else {
      this.fill(reply.inputs);
      this.show("editing");
      this.listRows();
    }
  }

  async save() {
    const inputs = readInputs(this.form);
    const version = this.show("busy", say("house.saving"));
    const reply = await ask("save", { table: this.table, inputs, house: "", stored: getDeviceRows() });
    if (version !== this.version) return;
    if (reply.error) return void this.show("failed", reply.error);
    if (reply.errors) {
      this.show("invalid", say("house.to-fix"), reply.errors);
      return void all(this.form, "[aria-invalid]")[0]?.focus();
    }
    try {
      await putRows(reply.rows, reply.dropped);
    } catch (error) {
      if (!(error instanceof StorageFailure)) throw error;
      return void this.show("failed", error.message);
    }
    this.fill({});
    this.show("saved");
    one(this.form, "[data-part=saved]").innerHTML = reply.html;
  }

  /** @param {Record<string, string>} inputs those that are left out are emptied */
  fill(inputs) {
    for (const name of Object.keys(readInputs(this.form))) writeInput(this.form, name, Object.hasOwn(inputs, name) ? inputs[name] : "");
    if (inputs.key) draftOf(this.form).typed = inputs;
    else dropDraft(this.form);
  }

  /**
   * Show a state, which overtakes any question under way.
   * @param {string} state
   * @param {Record<string, string>} errors
   */
  show(state, status = "", errors = {}) {
    this.part.dataset.state = state;
    // While Python is asked, nothing moves under the finger.
    if (state !== "busy") showErrors(this.form, errors);
    one(this.form, "[data-part=saved]").textContent = status;
    return ++this.version;
  }
}
