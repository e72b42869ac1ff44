// As in Material, a subscriber to document$ is called for the page on show, if there is one yet, and for each later one.
// A site that has other scripts also loads this ahead of them, as a classic script.
if (!window.document$) {
  let isShown = false;
  document.addEventListener("paravent:page", () => (isShown = true), { once: true });
  window.document$ = {
    subscribe(observer) {
      const tell = () => (typeof observer === "function" ? observer(document) : observer.next(document));
      document.addEventListener("paravent:page", tell);
      if (isShown) tell();
      return { unsubscribe: () => document.removeEventListener("paravent:page", tell) };
    },
  };
  // Diagrams are drawn on a site whose author has added that library.
  window.document$.subscribe(() => window.mermaid?.run({ querySelector: "main .mermaid" }).catch(reportError));
}
