/** A game term opens its definition, and a link to an entry shows its card, on tap, hover or focus. */

import { all, create, hit, resolveLinks } from "./dom.js";
import { fetchPage } from "./navigation.js";
import { say } from "./site.js";

const MARGIN = 8;
const HOVER_GRACE_MS = 250;
// A mouse that only crosses a list fetches nothing.
const CARD_AFTER_MS = 200;
const PREVIEWED = ".pv-term, a[data-preview]:not(.pv-definition *)";

/** @type {{ link: HTMLAnchorElement, bubble: HTMLElement, held: boolean } | null} */
let current = null;
let closing = 0;
let isTouch = false;

export function startPreviews() {
  // In the capture phase, so that the link is not followed.
  document.addEventListener(
    "click",
    (event) => {
      const link = linkOf(event);
      if (link && opensInPlace(link, event)) {
        event.preventDefault();
        open(link, true);
      } else if (!hit(event, ".pv-definition") || hit(event, "a")) setTimeout(close);
    },
    { capture: true },
  );
  // A phone sends no click for a tap on plain text.
  document.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
    if (!hit(event, `${PREVIEWED}, .pv-definition`)) close();
  });
  document.addEventListener("focusin", (event) => {
    const link = linkOf(event);
    if (link && (isTerm(link) || link.matches(":focus-visible"))) open(link, true);
    else if (!link && !hit(event, ".pv-definition")) close();
  });
  document.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    clearTimeout(closing);
    const link = linkOf(event);
    if (link) open(link, false);
    else if (current && !current.held && !hit(event, ".pv-definition")) {
      closing = window.setTimeout(close, current.bubble.isConnected ? HOVER_GRACE_MS : 0);
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
  });
  document.addEventListener("scroll", place, { capture: true, passive: true });
  addEventListener("resize", place);
  addEventListener("paravent:location", close);
}

/**
 * @param {Event} event
 * @returns {HTMLAnchorElement | null}
 */
function linkOf(event) {
  return hit(event, PREVIEWED);
}

/** @param {Element} link */
function isTerm(link) {
  return link.matches(".pv-term");
}

/**
 * The keyboard has already opened it by focus, so Enter follows the link. A finger has no hover: its first tap on an
 * entry's link shows the card, but in a list, where that page is what the reader came for.
 * @param {HTMLAnchorElement} link
 * @param {MouseEvent} event
 */
function opensInPlace(link, { detail }) {
  const isOpen = current?.link === link;
  return isTerm(link) ? !(detail === 0 && isOpen) : isTouch && detail > 0 && !isOpen && !link.closest("tbody th, .pv-contents");
}

/**
 * @param {HTMLAnchorElement} link
 * @param {boolean} held whether it stays open once the mouse has left
 */
async function open(link, held) {
  if (current?.link === link) {
    current.held ||= held;
    return;
  }
  close();
  const bubble = create("div", { id: "pv-definition", class: "pv-definition", role: "tooltip" });
  current = { link, bubble, held };
  if (isTerm(link)) bubble.append(...definition(link));
  else {
    if (!held) await new Promise((resolve) => setTimeout(resolve, CARD_AFTER_MS));
    if (current?.bubble !== bubble) return;
    bubble.classList.add("pv-definition--card", "md-typeset");
    bubble.append(...(await card(link)));
    if (current?.bubble !== bubble) return;
  }
  (link.closest("main") ?? document.body).append(bubble);
  link.setAttribute("aria-describedby", bubble.id);
  place();
}

/** @param {HTMLAnchorElement} term */
function definition(term) {
  return [
    create("b", {}, term.dataset.term ?? ""),
    create("p", {}, term.dataset.definition ?? ""),
    create("a", { href: term.href, tabindex: "-1" }, say("term.glossary")),
  ];
}

/** @param {HTMLAnchorElement} link */
async function card(link) {
  const onward = create("a", { href: link.href, tabindex: "-1" }, say("entry.open"));
  const found = (await fetchPage(new URL(link.href)).catch(() => null))?.querySelector(".pv-content > .pv-entry");
  if (!found) return [create("p", {}, say("entry.unreachable")), onward];
  resolveLinks(found, link.href);
  // Only its dice and its links work here.
  for (const part of all(found, "form, .pv-table > :not(.pv-frame), .pv-roll-buttons")) part.remove();
  for (const part of [found, ...all(found, "[id]")]) part.removeAttribute("id");
  for (const table of all(found, ".pv-table")) table.replaceWith(...table.childNodes);
  for (const sort of all(found, ".pv-sort")) sort.replaceWith(...sort.childNodes);
  return [create("div", { class: "pv-definition__card" }, found), onward];
}

/** Under the link, or above it where there is more room, and always within the screen. */
function place() {
  if (!current?.bubble.isConnected) return;
  const { left, right, top, bottom } = current.link.getBoundingClientRect();
  const { style } = current.bubble;
  const [above, below] = [top - (document.querySelector("header")?.offsetHeight ?? 0), footOfWindow() - bottom];
  style.maxHeight = `${Math.max(above, below) - MARGIN}px`;
  const { offsetWidth: width, offsetHeight: height } = current.bubble;
  const aligned = getComputedStyle(current.link).direction === "rtl" ? right - width : left;
  style.left = `${Math.max(MARGIN, Math.min(aligned, document.documentElement.clientWidth - width - MARGIN))}px`;
  style.top = `${height + MARGIN <= below || below >= above ? bottom + 4 : top - height - 4}px`;
}

/** A phone has a bar there. */
function footOfWindow() {
  const bar = document.querySelector(".pv-dock")?.getBoundingClientRect().top ?? 0;
  return bar > innerHeight / 2 ? bar : innerHeight;
}

function close() {
  current?.link.removeAttribute("aria-describedby");
  current?.bubble.remove();
  current = null;
}
