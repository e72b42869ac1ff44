/** The offline panel's list of languages, each with a button that saves or removes it. */

import { create } from "../dom.js";
import { lang, say } from "../site.js";
import { takeTap } from "../taps.js";

/** @import { LanguageReport } from "./types.js" */
/** @typedef {(change: { add?: string, remove?: string }) => void} Choose */

const BYTES_PER_MB = 1e6;

/** To a tenth, and never 0 for a file that has a size. */
export function megabytes(bytes = 0) {
  return bytes && Math.max(Math.round((bytes / BYTES_PER_MB) * 10), 1) / 10;
}

export class LanguageList {
  /** @param {Choose} choose */
  constructor(choose) {
    this.choose = choose;
    this.list = create("ul", { "aria-labelledby": "pv-offline-languages" });
    const title = create("p", { id: "pv-offline-languages" }, say("offline.languages"));
    this.element = create("div", { class: "pv-offline__languages", hidden: "" }, title, this.list);
    /** @type {Map<string, { status: HTMLElement, button: HTMLButtonElement }>} */
    this.rows = new Map();
  }

  /** @param {LanguageReport[]} languages */
  show(languages) {
    this.element.hidden = !languages.length;
    // The order is set once, so that no row moves from under the finger.
    if (!this.rows.size) for (const language of inOrder(languages)) this.addRow(language);
    const chosen = languages.filter(({ state }) => state !== "unchosen");
    for (const { code, name, bytes, state } of languages) {
      const row = this.rows.get(code);
      if (!row) continue;
      const action = state === "unchosen" ? "add" : "remove";
      const progress = { ready: "saved", text: "saved", unchosen: "size", saving: "saving" }[/** @type {string} */ (state)] ?? "failed";
      row.status.textContent = say(`offline.language.${progress}`, { size: megabytes(bytes) });
      row.button.textContent = say(`offline.language.${action}`);
      row.button.dataset.change = action;
      row.button.setAttribute("aria-label", say(`offline.language.${action}-named`, { language: name }));
      // Not `disabled`, which would drop the keyboard's place. The copy always has one language.
      row.button.setAttribute("aria-disabled", String(action === "remove" && chosen.length === 1));
    }
  }

  /** @param {LanguageReport} language */
  addRow({ code, name }) {
    const [status, button] = [create("small"), create("button", { type: "button", class: "pv-button" })];
    button.addEventListener("click", (event) => {
      if (button.getAttribute("aria-disabled") !== "true" && takeTap(event)) this.choose({ [button.dataset.change ?? ""]: code });
    });
    this.rows.set(code, { status, button });
    this.list.append(create("li", { "data-language": code }, create("span", {}, create("bdi", { lang: code }, name), " ", status), button));
  }
}

/**
 * The page's language, then those that are saved, then the others, by name.
 * @param {LanguageReport[]} languages
 */
function inOrder(languages) {
  const rank = (/** @type {LanguageReport} */ { code, state }) => (code === lang ? 0 : state === "unchosen" ? 2 : 1);
  return [...languages].sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, lang));
}
