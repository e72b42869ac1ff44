/** The header: its switches for theme and language, and what follows the page on show. */

import { isReached } from "./contents.js";
import { all, anchoredElement, hit, isPlainClick, isSecondTap, one, twinsOf } from "./dom.js";
import { startHome } from "./home/main.js";
import { onContent } from "./navigation.js";
import { carryTo, currentAddress, currentPage } from "./place/main.js";
import { queries } from "./place/query.js";
import { locale, remember, rootOf } from "./site.js";

export function startHeader() {
  startThemeSwitch();
  startLanguageSwitch();
  startLanguageList();
  if (locale.isIncomplete) import("./foreign.js").then(({ markForeignPhrases }) => markForeignPhrases(), () => {});
  onContent(followPage);
  startHome();
}

/** The browser's own bar takes the header's color. */
function followPage() {
  const color = document.querySelector("[data-theme-color]")?.getAttribute("data-theme-color");
  if (color) document.querySelector("meta[name=theme-color]")?.setAttribute("content", color);
  const link = document.querySelector("[data-screen-link]");
  if (document.querySelector("[data-screen]")) link?.setAttribute("aria-current", "page");
  else link?.removeAttribute("aria-current");
}

function startThemeSwitch() {
  const button = one(document, "[data-theme-switch]");
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const show = () => button.setAttribute("aria-pressed", String(isDark()));
  button.addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    remember("theme", dataset.theme);
    show();
  });
  system.addEventListener("change", show);
  show();
}

/** A new tab gets the same section in the other language, and this one the whole place. */
function startLanguageSwitch() {
  /** @type {HTMLAnchorElement[]} */
  const links = all(document, "[data-language-switch]");
  for (const link of links) {
    /** @param {string} hash */
    const aim = (hash) => {
      const twin = twinsOf(document)[link.hreflang];
      const id = twin?.ids[anchoredElement(hash)?.getAttribute("id") ?? ""];
      const anchor = id ? `#${encodeURIComponent(id)}` : hash;
      link.href = rootOf(link.hreflang).href + (twin?.page ?? currentPage()) + currentAddress().search + anchor;
    };
    addEventListener("paravent:location", () => aim(currentAddress().hash));
    for (const approach of ["pointerenter", "focus", "click"]) link.addEventListener(approach, () => aim(anchorInView()));
    link.addEventListener("click", (event) => {
      remember("language", link.hreflang);
      if (isPlainClick(event)) carryTo(link.hreflang);
    });
  }
}

/** A site of more than two languages lists them in a menu. */
function startLanguageList() {
  const list = document.querySelector(".pv-languages");
  if (!(list instanceof HTMLDetailsElement)) return;
  /** @param {Event} event */
  const closeFromOutside = ({ target }) => {
    if (!(target instanceof Node && list.contains(target))) list.open = false;
  };
  for (const type of ["pointerdown", "focusin", "pagehide"]) addEventListener(type, closeFromOutside);
  list.addEventListener("click", (event) => {
    if (isSecondTap(event) && hit(event, "summary")) event.preventDefault();
  });
  list.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    list.open = false;
    one(list, "summary").focus();
  });
}

/** The one that the reader came by, while it is on the screen, or else that of the section being read. */
function anchorInView() {
  const { hash } = currentAddress();
  const { top = Infinity, bottom = 0 } = anchoredElement(hash)?.getBoundingClientRect() ?? {};
  if (top < innerHeight && bottom > 0) return hash;
  const section = all(document, "main article :is(h2, h3, h4, h5, h6)[id]").findLast(isReached);
  // Above the first section, a permalink stays as it is.
  return section ? `#${encodeURIComponent(section.id)}` : queries().calculator && hash;
}
