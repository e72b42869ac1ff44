/** This device's house rules. Only what must happen at once is here: the rest loads where it is needed. */

import { all } from "../dom.js";
import { onContent } from "../navigation.js";
import { getDeviceRows, setDeviceRows } from "../python/client.js";
import { say } from "../site.js";
import { readSection } from "../storage/store.js";
import { notify, tableOf } from "./notices.js";

const BLOCKS = "[data-table], [data-stat-blocks], [data-compact-table], [data-card]:not([data-stat-blocks] *)";

/** @type {Record<string, { key: string }[]>} */
let tables = {};
/** @type {WeakMap<HTMLElement, string>} the rows that a block shows, or is about to */
const shownRows = new WeakMap();

export function startHouseRules() {
  const load = () => {
    tables = readSection("house");
    setDeviceRows(Object.values(tables).some((rows) => rows.length) ? JSON.stringify(tables) : "");
  };
  load();
  addEventListener("paravent:stored", load);
  addEventListener("paravent:house", () => update(document));
  onContent((content) => {
    update(content);
    for (const page of all(content, "#house-rules")) import("./page.js").then(({ mountPage }) => mountPage(page));
  });
}

/**
 * Strike out the figures that no longer hold, without waiting for Python, then have it render them.
 * @param {ParentNode} content
 */
function update(content) {
  const rows = getDeviceRows();
  const stale = all(content, BLOCKS).filter((block) => {
    const { house, derived, key } = block.dataset;
    const keys = new Set(tables[tableOf(block)]?.map((row) => row.key));
    const concerned = house || (key ? keys.has(key) : keys.size) || (rows && derived !== undefined);
    if (!concerned || shownRows.get(block) === rows) return false;
    shownRows.set(block, rows);
    block.dataset.house = "pending";
    for (const row of key ? [block] : all(block, "[data-key]")) {
      const doubtful = keys.has(row.dataset.key ?? "") || derived !== undefined || row.querySelector(".pv-house-mark");
      row.toggleAttribute("data-outdated", Boolean(doubtful));
    }
    notify(block, say("house.pending"));
    return true;
  });
  if (!stale.length) return;
  import("./blocks.js").then(
    ({ render }) => render(stale),
    () => stale.forEach((block) => notify(block, say("house.failed", { why: say("python.download") }))),
  );
}
