// Runs before the first paint, so that a dark page never flashes white, and a permalink's Python starts first.
{
  const siteRoot = new URL(document.documentElement.dataset.siteRoot ?? "", location.href);
  let theme = null;
  try {
    theme = localStorage.getItem(`paravent:${siteRoot.pathname}:theme`);
  } catch {
    // Storage is blocked: the system's theme applies.
  }
  const { dataset, classList } = document.documentElement;
  if (theme === "dark" || theme === "light") dataset.theme = theme;
  classList.replace("no-js", "js");
  if (/[?&]calc=/.test(location.search) && typeof WebAssembly === "object") {
    try {
      const options = /** @type {const} */ ({ type: "module", name: `${navigator.maxTouchPoints} ${navigator.serviceWorker?.controller && "saved"}` });
      window.paraventWorker = new Worker(new URL("assets/python/worker.js", siteRoot), options);
      window.paraventWorker.onerror = (event) => {
        event.preventDefault();
        delete window.paraventWorker;
      };
    } catch {
      // python/client.js tries again, and says what is wrong.
    }
  }
}
