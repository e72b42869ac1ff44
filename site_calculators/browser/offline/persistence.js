/** Keeping the browser from erasing the saved copy: persistent storage, and installing the site. */

// Only Firefox asks the reader about persistent storage, so there the request waits for a button.
const asksTheReader = navigator.userAgent.includes("Firefox/");
// An iPad passes for a Mac, which has no touch screen.
const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

let isPersistent = false;
/** @type {(Event & { prompt?: () => Promise<unknown> }) | null} the browser's offer to install the site */
let offer = null;

export function catchInstallOffer() {
  addEventListener("beforeinstallprompt", (event) => (offer = event));
}

/** @param {boolean} [onRequest] whether the reader asked for it */
export async function askToKeep(onRequest = false) {
  const asked = asksTheReader && !onRequest ? navigator.storage?.persisted?.() : navigator.storage?.persist?.();
  isPersistent = Boolean(await asked?.catch(() => false));
}

export function persistence() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return {
    isEvictable: !isPersistent && !isInstalled,
    canAskToKeep: !isPersistent && asksTheReader,
    installsByHand: isIos && !isInstalled,
    canInstall: Boolean(offer) && !isInstalled,
  };
}

/** An offer can only be used once. The browser makes another if the reader declines. */
export async function install() {
  const taken = offer;
  offer = null;
  await taken?.prompt?.().catch(() => {});
}
