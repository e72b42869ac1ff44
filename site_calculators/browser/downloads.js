/** Downloads. A browser fetches `<a download>` past the service worker, which fails offline, so the page fetches it. */

import { create, hit, isPlainClick, isSecondTap } from "./dom.js";
import { notify } from "./screen/notice.js";
import { say, siteRoot } from "./site.js";

export function startDownloads() {
  document.addEventListener("click", (event) => {
    const button = hit(event, "[data-export]:not([aria-busy])");
    if (button && !isSecondTap(event)) exportTable(button);
    /** @type {HTMLAnchorElement | null} */
    const link = hit(event, "a[download]");
    if (!link?.href.startsWith(siteRoot.href) || !isPlainClick(event)) return;
    event.preventDefault();
    if (!isSecondTap(event)) download(link);
  });
}

/** @param {HTMLAnchorElement} link */
async function download(link) {
  const name = link.download || decodeURIComponent(link.pathname.replace(/.*\//, ""));
  /** @type {HTMLElement | null} */
  const table = link.closest("[data-table]");
  try {
    const fetchBuilt = () => fetchFile(link.href);
    saveFile(name, await (table ? (await import("./tables/file.js")).fileOnShow(table, name, fetchBuilt) : fetchBuilt()));
  } catch {
    notify(say("download.failed", { name }));
  }
}

/**
 * An author's table has no built file.
 * @param {HTMLElement} button
 */
async function exportTable(button) {
  const block = /** @type {HTMLElement} */ (button.closest(".pv-table"));
  const name = `${block.dataset.title?.toLowerCase().match(/[\p{L}\p{M}\p{Nd}]+/gu)?.join("-") ?? block.dataset.table}.${button.dataset.export}`;
  button.setAttribute("aria-busy", "true");
  try {
    saveFile(name, await (await import("./tables/file.js")).fileOfCells(block, name));
  } catch {
    notify(say("download.failed", { name }));
  }
  button.removeAttribute("aria-busy");
}

/** @param {string} url */
async function fetchFile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.blob();
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
