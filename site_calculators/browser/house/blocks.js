/** Tables, stat blocks and summary sheets, rendered again by Python with this device's rows. */

import { all, create } from "../dom.js";
import { enhance } from "../navigation.js";
import { getDeviceRows } from "../python/client.js";
import { languageRoot, say } from "../site.js";
import { ask, onRetry, retryButton } from "./ask.js";
import { notify, tableOf } from "./notices.js";

/** @param {HTMLElement[]} blocks */
export async function render(blocks) {
  const rows = getDeviceRows();
  const reply = await ask("blocks", { blocks: blocks.map((block) => [kindOf(block), tableOf(block)]) });
  // Newer rows are already on their way to these blocks.
  if (rows !== getDeviceRows()) return;
  for (const [position, block] of blocks.entries()) {
    block.dataset.house = reply.error ? "failed" : "live";
    if (reply.error) {
      notify(block, say("house.failed", { why: reply.error }), " ", retryButton());
      continue;
    }
    refill(block, reply.html[position]);
    if (reply.misfits.includes(tableOf(block))) {
      const link = create("a", { href: new URL("house-rules/", languageRoot).href }, say("house.page"));
      notify(block, say("house.misfits"), " ", link);
    }
  }
  if (reply.error) return;
  for (const parent of new Set(blocks.map((block) => block.isConnected && block.parentElement))) if (parent) enhance(parent);
}

/** @param {HTMLElement} block */
function kindOf({ dataset }) {
  return dataset.table ? "table" : dataset.compactTable ? "compact" : "cards";
}

/**
 * The block itself stays, as does the box of its filter, in which the reader may be typing.
 * @param {HTMLElement} block
 * @param {string} html
 */
function refill(block, html) {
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
  block.replaceChildren(...fresh.childNodes);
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
