// The script of the page for an address that leads nowhere, whether a host or the service worker shows it.
{
  const { kind, root: assumedRoot = "/", twins } = document.documentElement.dataset;
  const sections = [...document.querySelectorAll("section")];
  /** Only a site of three or more languages has these. */
  const languageLinks = [...document.querySelectorAll("a")].filter(({ hreflang }) => hreflang);
  const folders = location.pathname.split("/").slice(0, -1);
  const MOST_GUESSES = 10;
  const CHANGE_OVER_MS = 1500;

  /** A host shows this page at any depth: the root is the nearest folder above that holds a site. */
  const findRoot = async () => {
    const above = folders.map((_, depth) => `${folders.slice(0, depth + 1).join("/")}/`).slice(0, MOST_GUESSES);
    const beforeLanguage = above.filter((_, depth) => sections.some(({ lang }) => lang === folders[depth + 1]));
    for (const folder of new Set([...beforeLanguage.reverse(), ...above.reverse()])) {
      const response = await fetch(`${location.origin}${folder}assets/site.js`).catch(() => null);
      if (response?.ok && response.headers.get("Content-Type")?.includes("javascript")) return folder;
    }
    return assumedRoot;
  };

  /** @param {string} root */
  const pointAt = (root) => {
    for (const element of document.querySelectorAll("a, form")) {
      const name = element.matches("a") ? "href" : "action";
      element.setAttribute(name, location.origin + root + element.getAttribute(name)?.slice(assumedRoot.length));
    }
    const named = sections.find(({ lang }) => location.pathname.toLowerCase().startsWith(`${root}${lang}/`.toLowerCase()));
    const asked = named ?? (languageLinks.length ? likeliest(root) : undefined);
    if (!asked) return;
    for (const section of sections) section.hidden = section !== asked;
    Object.assign(document.documentElement, { lang: asked.lang, dir: asked.dir });
    document.title = `${asked.querySelector("h1")?.textContent} – ${document.querySelector("header")?.textContent}`;
  };

  /**
   * For an address that names none of many languages: the one at the root, or else the reader's.
   * @param {string} root
   */
  const likeliest = (root) => {
    const wanted = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
    try {
      wanted.unshift(localStorage.getItem(`paravent:${root}:language`) ?? "");
    } catch {
      // Storage is blocked: the browser's languages decide.
    }
    wanted.unshift(languageLinks.find(({ pathname }) => pathname === root)?.hreflang ?? "");
    return wanted.map((tag) => sections.find(({ lang }) => lang === tag)).find(Boolean) ?? sections[0];
  };

  /** @param {Record<string, string>} addresses this page's, in each language that is saved */
  const leadToSaved = (addresses) => {
    for (const link of languageLinks) {
      if (addresses[link.hreflang]) link.href = addresses[link.hreflang] + location.search + location.hash;
      else link.parentElement?.remove();
    }
  };

  const suggestSearch = () => {
    const name = new URLSearchParams(`name=${location.pathname.split("/").filter(Boolean).pop() ?? ""}`).get("name");
    for (const input of document.querySelectorAll("input")) input.value = name?.replace(/\.\w+$|[-_]/g, " ").trim() ?? "";
  };

  /** @param {ServiceWorkerRegistration} registration */
  const renew = async (registration) => {
    if (registration.waiting) return registration.waiting.postMessage({ order: "take-over" });
    // An update that is already downloading shows that the site answers.
    const reached = registration.installing ?? (await registration.update().catch(() => null));
    // Without the worker, a broken release gives way to the site itself, which is then saved afresh.
    if (reached && kind === "unsaved") await registration.unregister();
    location.reload();
  };

  const offerNewerRelease = async () => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration) return;
    navigator.serviceWorker.addEventListener("message", ({ data }) => {
      if (data.isTakingOver) setTimeout(() => location.reload(), CHANGE_OVER_MS);
      // The newer release was erased too, and cannot be completed.
      if (data.refused && kind === "unsaved") registration.unregister().then(() => location.reload());
    });
    const offer = () => {
      for (const line of document.querySelectorAll("[data-newer]")) line.toggleAttribute("hidden", !registration.waiting);
    };
    const follow = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", follow);
    for (const button of document.querySelectorAll("[data-renew]")) button.addEventListener("click", () => renew(registration));
    follow();
    offer();
    registration.update().catch(() => {});
  };

  suggestSearch();
  if (kind === "host") findRoot().then(pointAt);
  else {
    pointAt(assumedRoot);
    if (twins) leadToSaved(JSON.parse(twins));
    offerNewerRelease();
  }
}
