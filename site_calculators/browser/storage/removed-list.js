/** The “Recently removed” list. */

import { create } from "../dom.js";
import { whileShown } from "../navigation.js";
import { lang, say } from "../site.js";
import { takeTap } from "../taps.js";
import { deleteForGood, MOST_REMOVALS, restore, sectionOf } from "./removed.js";
import { readSection, StorageFailure } from "./store.js";

/** @import { Removable, Removal, Row } from "./format.js" */

const MOST_NAMES = 3;

/**
 * @param {HTMLElement} element
 * @param {Removable} [only] the one section to list
 */
export function mountRemoved(element, only) {
  const status = create("p", { role: "status", tabindex: "-1", class: "pv-removed__status" });
  const listing = create("div");
  let shown = "";

  /**
   * @param {string} action
   * @param {string} title
   * @param {() => Promise<string | void>} task returns what to tell the reader
   */
  const button = (action, title, task) => {
    const name = say(`removed.${action}`, { title });
    const label = { restore: say("storage.restore"), delete: "✕" }[action] ?? name;
    const made = create("button", { type: "button", class: "pv-button", "data-removed": action, "aria-label": name }, label);
    made.addEventListener("click", async (event) => {
      if (!takeTap(event)) return;
      try {
        status.textContent = (await task()) ?? "";
      } catch (error) {
        if (!(error instanceof StorageFailure)) throw error;
        status.textContent = error.message;
      }
      // The button may be gone, so the focus goes to the message.
      if (status.textContent) status.focus();
    });
    return made;
  };
  /** @param {Removal[]} removals */
  const destroy = async (removals) => {
    if (!confirm(say("storage.confirm-discard"))) return;
    await deleteForGood(removals.map(({ id }) => id));
    return say("removed.deleted");
  };
  /** @param {Removal} removal */
  const line = (removal) => {
    const title = titleOf(removal);
    const when = new Date(removal.time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short", numberingSystem: "latn" });
    const putBack = async () => say((await restore(removal.id)) ? "removed.swapped" : "removed.restored", { title });
    const words = create("p", {}, create("bdi", {}, title), create("small", {}, ...(only ? [] : [say(`removed.${sectionOf(removal)}`), " · "]), when));
    return create("li", {}, words, button("restore", title, putBack), button("delete", title, () => destroy([removal])));
  };
  const refresh = () => {
    const removals = readSection("removed").filter((removal) => !only || sectionOf(removal) === only);
    const ids = JSON.stringify(removals.map(({ id }) => id));
    if (ids === shown) return;
    shown = ids;
    status.textContent = "";
    if (!removals.length) return listing.replaceChildren(create("p", { class: "pv-hint" }, say("removed.none")));
    listing.replaceChildren(
      create("ul", {}, ...removals.map(line)),
      create("p", { class: "pv-hint" }, say(only ? "removed.limit" : "removed.limit-each", { limit: MOST_REMOVALS })),
      removals.length > 1 ? button("empty", "", () => destroy(removals)) : "",
    );
  };
  whileShown(element, "paravent:stored", refresh);
  refresh();
  element.classList.add("pv-removed");
  element.replaceChildren(status, listing);
}

/** @param {Removal} removal */
function titleOf(removal) {
  const rows = Object.values(removal.content.house ?? {}).flat();
  if (!rows.length) return removal.label || say(`removed.${sectionOf(removal)}`);
  /** @param {Row} row */
  const nameOf = ({ key, name }) => [name?.[lang], name?.[lang.split("-")[0]], name?.en].find((each) => typeof each === "string") ?? key;
  const names = new Intl.ListFormat(lang, { style: "narrow" }).format(rows.slice(0, MOST_NAMES).map(nameOf));
  return rows.length > MOST_NAMES ? say("removed.rows", { names, n: rows.length }) : names;
}
