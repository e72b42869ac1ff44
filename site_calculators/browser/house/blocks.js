/** Tables, stat blocks and summary sheets, rendered again by Python with this device's rows. */

import { all, anchoredElement, create } from "../dom.js";
import { enhance } from "../navigation.js";
import { currentAddress } from "../place/main.js";
import { getDeviceRows } from "../python/client.js";
import { languageRoot, say } from "../site.js";
import { ask, onRetry, retryButton } from "./ask.js";
import { notify, tableOf } from "./notices.js";
import { Pager } from "./pager.js";

/** @type {WeakMap<HTMLElement, Pager>} */
const pagers = new WeakMap();

/** @param {HTMLElement[]} blocks */
export async function render(blocks) {
  const [rows, { hash }] = [getDeviceRows(), currentAddress()];
  const wanted = blocks.map((block) => ({ kind: kindOf(block), table: tableOf(block), key: block.dataset.key, ...pagerOf(block).wanted }));
  const reply = await ask("blocks", { blocks: wanted, anchor: hash.slice(1) });
  // Newer rows are already on their way to these blocks.
  if (rows !== getDeviceRows()) return;
  const overtaken = [];
  for (const [position, block] of blocks.entries()) {
    if (reply.error) {
      block.dataset.house = "failed";
      notify(block, say("house.failed", { why: reply.error }), " ", retryButton());
      continue;
    }
    const { html, paging } = reply.blocks[position];
    const { find, page } = wanted[position];
    if (paging && !(pagerOf(block).wants({ find, page }) && hash === currentAddress().hash)) {
      if (block.isConnected && !pagerOf(block).isBusy) overtaken.push(block);
      continue;
    }
    block.dataset.house = "live";
    refill(block, html, paging);
    if (reply.misfits.includes(tableOf(block))) {
      const link = create("a", { href: new URL("house-rules/", languageRoot).href }, say("house.page"));
      notify(block, say("house.misfits"), " ", link);
    }
  }
  if (reply.error) return;
  for (const parent of new Set(blocks.map((block) => block.isConnected && block.parentElement))) if (parent) enhance(parent);
  if (overtaken.length) await render(overtaken);
}

/** @param {HTMLElement} block */
function kindOf({ dataset }) {
  return dataset.table ? "table" : dataset.compactTable ? "compact" : "cards";
}

/** @param {HTMLElement} block */
function pagerOf(block) {
  const name = `${block.closest("[data-prefix]")?.getAttribute("data-prefix") ?? ""}${kindOf(block)}-${tableOf(block)}`;
  const pager = pagers.get(block) ?? new Pager(block, name, () => render([block]));
  pagers.set(block, pager);
  return pager;
}

/**
 * The block itself stays, as does the box of its filter, in which the reader may be typing.
 * @param {HTMLElement} block
 * @param {string} html
 * @param {import("./pager.js").Paging | null} paging
 */
function refill(block, html, paging) {
  const template = create("template");
  template.innerHTML = html;
  const { key } = block.dataset;
  const fresh = template.content.querySelector(key ? `[data-key="${CSS.escape(key)}"]` : "*");
  block.removeAttribute("data-outdated");
  if (!fresh) return block.replaceChildren(create("p", {}, say("house.gone")));
  const filter = block.querySelector(".pv-filter");
  const hadFocus = filter === document.activeElement;
  if (filter) fresh.querySelector(".pv-filter")?.replaceWith(filter);
  if (block.querySelector(".pv-filters[open]")) fresh.querySelector(".pv-filters")?.setAttribute("open", "");
  pagerOf(block).show([...fresh.childNodes], paging);
  block.toggleAttribute("data-paged", Boolean(paging));
  if (block.dataset.table) block.dataset.count = fresh.getAttribute("data-count") ?? "";
  if (hadFocus && filter instanceof HTMLElement) filter.focus({ preventScroll: true });
}

onRetry(() => {
  const failed = all(document, "[data-house=failed]");
  for (const block of failed) {
    block.dataset.house = "pending";
    notify(block, say("house.pending"));
  }
  if (failed.length) render(failed);
});

// Within a page, a link may name a row that is not on show, and Back may return to other rows.
addEventListener("paravent:location", () => {
  const { hash } = currentAddress();
  const behind = all(document, "[data-paged]").filter((block) => pagerOf(block).isBehind || (hash && !anchoredElement(hash)));
  if (behind.length) render(behind);
});
