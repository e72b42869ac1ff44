/** Offline use. Only what cannot wait is here: the rest loads once the page is idle. */

import { whenIdle } from "../dom.js";
import { startPython } from "../python/client.js";
import { catchInstallOffer } from "./persistence.js";
import { followReleases } from "./releases.js";

export function startOffline() {
  const { dataset } = document.documentElement;
  dataset.offline = "unavailable";
  // A preview has no manifest, and is never saved.
  if (!document.querySelector("link[rel=manifest]")) return;
  dataset.offline = "saving";
  followReleases();
  catchInstallOffer();
  whenIdle(() => {
    if (!navigator.connection?.saveData) startPython().catch(() => {});
    import("./saving.js").then(
      ({ startSaving }) => startSaving(),
      () => (dataset.offline = "unavailable"),
    );
  });
}
