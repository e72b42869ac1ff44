/** Marks with their language the phrases that scripts show and that nobody has translated. */

import { all, create } from "./dom.js";
import { foreignPhrases } from "./site.js";

// These take text alone, so the mark goes on the element.
const TEXT_ONLY = "option, title, textarea, svg *";

/** One watcher serves every script, and none of them has to know. */
export function markForeignPhrases() {
  markWithin(document.body);
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach(markWithin);
  }).observe(document.body, { childList: true, subtree: true });
}

/** @param {Node} node */
function markWithin(node) {
  if (!foreignPhrases.size) return;
  const texts = node instanceof Text ? [node] : [];
  for (const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    texts.push(/** @type {Text} */ (walker.currentNode));
  }
  texts.forEach(mark);
  for (const button of node instanceof Element ? [node, ...all(node, "[aria-label]")] : []) {
    const lang = foreignPhrases.get(button.getAttribute("aria-label") ?? "")?.[0][1];
    if (lang && !/\p{L}/u.test(button.textContent ?? "")) button.setAttribute("lang", lang);
  }
}

/** @param {Text} text */
function mark(text) {
  const parts = foreignPhrases.get(text.data) ?? foreignPhrases.get(text.data.trim());
  const parent = text.parentElement;
  if (!parts || !parent || parent.matches("bdi[lang]")) return;
  if (parent.matches(TEXT_ONLY)) return parent.setAttribute("lang", parts.find(([, lang]) => lang)?.[1] ?? "");
  const [before, after] = text.data.split(parts.map(([words]) => words).join(""));
  text.replaceWith(before, ...parts.map(([words, lang]) => (lang ? create("bdi", { lang }, words) : words)), after ?? "");
}
