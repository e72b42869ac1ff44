/** Mermaid diagrams, on a site whose author has added that library to its scripts. */

import { all } from "./dom.js";

export function startDiagrams() {
  document.addEventListener("paravent:page", () => {
    const nodes = all(document, "main .mermaid:not([data-processed])");
    if (nodes.length) window.mermaid?.run({ nodes }).catch(reportError);
  });
}
