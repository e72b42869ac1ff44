/** The House rules page: its form, the list of this device's rows, and the backup panel. */

import { all, create, hit, one } from "../dom.js";
import { getDeviceRows } from "../python/client.js";
import { say } from "../site.js";
import { mountBackup } from "../storage/backup.js";
import { mountRemoved } from "../storage/removed-list.js";
import { inspect, StorageFailure } from "../storage/store.js";
import { takeTap } from "../taps.js";
import { ask, onRetry, retryButton } from "./ask.js";
import { RowEditor } from "./editor.js";
import { HouseForm } from "./form.js";
import { Pager } from "./pager.js";
import { removeRows } from "./rows.js";

/** @type {{ page: HTMLElement, form: HouseForm | null, editor: RowEditor | null, pager: Pager } | undefined} */
let mounted;
/** @type {import("../storage/removed.js").PutBack[]} each removal that can be undone, the latest last */
const removals = [];

/** @param {string} name */
const part = (name) => one(mounted?.page ?? document, `[data-part=${name}]`);

/** @param {HTMLElement} page */
export function mountPage(page) {
  if (mounted?.page === page || !page.isConnected) return;
  const [form, editor] = ["#house-form", "#house-editor"].map((id) => all(page, id).at(0));
  const pager = new Pager(one(page, "[data-part=rows]"), "house", showRows);
  mounted = { page, form: form ? new HouseForm(form) : null, editor: editor ? new RowEditor(editor) : null, pager };
  page.addEventListener("click", (event) => {
    const row = hit(event, "[data-edit]")?.dataset;
    if (row) mounted?.editor?.edit(row.from ?? "", row.edit ?? "");
  });
  mountBackup(part("backup"));
  mountRemoved(part("removed"), "house");
  part("undo").hidden = !removals.length;
  page.addEventListener("click", (event) => {
    if (!hit(event, "[data-remove], [data-part=remove-all], [data-part=undo]") || !takeTap(event)) return;
    const row = hit(event, "[data-remove]")?.dataset;
    if (row) change(() => remove((table, key) => table === row.from && key === row.remove));
    else if (hit(event, "[data-part=remove-all]")) change(() => remove(() => true));
    else change(undo);
  });
  showRows();
}

/** @returns {Promise<void>} */
async function showRows() {
  if (!mounted?.page.isConnected) return;
  const [list, rows] = [part("rows"), getDeviceRows()];
  part("remove-all").hidden = !rows;
  list.setAttribute("aria-busy", String(Boolean(rows)));
  if (!rows) {
    // Of unreadable storage, the backup panel says more.
    const { fault } = inspect("house");
    return list.replaceChildren(create("p", {}, say(fault ? `storage.refused-${fault}` : "house.none")));
  }
  if (!list.querySelector("table, .pv-pager")) list.replaceChildren(create("p", {}, say("house.reading")));
  const { pager } = mounted;
  const { wanted } = pager;
  const { html, paging, error } = await ask("list", wanted);
  if (rows !== getDeviceRows() || !list.isConnected) return;
  if (!pager.wants(wanted)) return pager.isBusy ? undefined : showRows();
  list.setAttribute("aria-busy", "false");
  if (error) list.replaceChildren(create("p", {}, say("house.failed", { why: error }), " ", retryButton()));
  else pager.show([...document.createRange().createContextualFragment(html).childNodes], paging);
}

/** @param {Parameters<typeof removeRows>[0]} isUnwanted */
async function remove(isUnwanted) {
  const { count, putBack } = await removeRows(isUnwanted);
  if (count) removals.push(putBack);
  return `${say("house.removed", { n: count })} ${putBack.warning ?? ""}`.trim();
}

async function undo() {
  await removals.at(-1)?.();
  removals.pop();
  return say("house.applied");
}

/** @param {() => Promise<string>} task returns what to tell the reader */
async function change(task) {
  const [outcome, undoButton] = [part("outcome"), part("undo")];
  try {
    outcome.textContent = await task();
  } catch (error) {
    if (!(error instanceof StorageFailure)) throw error;
    outcome.textContent = error.message;
  }
  undoButton.hidden = !removals.length;
  // The button that was pressed is gone.
  outcome.focus({ preventScroll: true });
}

addEventListener("paravent:house", () => {
  if (mounted?.page.isConnected) for (const each of [mounted.form, mounted.editor]) each?.rowsChanged();
  showRows();
});
addEventListener("paravent:location", () => {
  if (mounted?.page.isConnected) mounted.editor?.arrive();
  if (mounted?.pager.isBehind) showRows();
});
onRetry(showRows);
