/** Filling the home page from this device's storage. Rows have a set height, so nothing moves. */

import { all, create, one } from "../dom.js";
import { whileShown } from "../navigation.js";
import { lang, languageRoot, say } from "../site.js";
import { readSection } from "../storage/store.js";
import { readUses } from "./recent.js";

/** @param {Element} home */
export function drawHome(home) {
  // The reader may have left while this script was on its way.
  if (!home.isConnected) return;
  /** @type {[HTMLElement, (wing: HTMLElement) => void][]} */
  const wings = [[one(home, ".pv-wing--fight"), drawFight], [one(home, ".pv-wing--recent"), drawRecent]];
  for (const [wing, draw] of wings) {
    const built = /** @type {HTMLElement} */ (wing.cloneNode(true));
    const update = () => {
      const fresh = /** @type {HTMLElement} */ (built.cloneNode(true));
      draw(fresh);
      if (fresh.innerHTML !== wing.innerHTML) wing.replaceChildren(...fresh.childNodes);
    };
    update();
    whileShown(home, "paravent:stored", update);
  }
}

/** @param {HTMLElement} wing */
function drawFight(wing) {
  const [fight] = readSection("fights");
  if (!fight?.events.length) return;
  // Python wrote it in each language. Storage does not check a step.
  const verdict = /** @type {any} */ (fight.events.at(-1)?.step)?.verdict?.[lang];
  one(wing, "h2").textContent = say("home.fight");
  one(wing, "b").textContent = fight.name || say("home.resume");
  one(wing, "small").textContent = typeof verdict === "string" ? verdict : say("home.log", { count: fight.events.length });
  one(wing, "a").dataset.fighting = "";
}

/** @param {HTMLElement} wing */
function drawRecent(wing) {
  const list = one(wing, "[data-rows]");
  const calculators = all(/** @type {HTMLTemplateElement} */ (one(wing, "template")).content, "a");
  const rows = readUses().flatMap((use) => (use.calculator ? calculatorRow(use, calculators) : pageRow(use.page)) ?? []);
  if (!rows.length) return;
  /** @type {HTMLAnchorElement[]} */
  const offered = all(list, "a");
  const untried = offered.filter(({ pathname, hash }) => !rows.some((row) => row.pathname === pathname && row.hash === hash));
  one(wing, "h2").textContent = say("home.recent");
  list.replaceChildren(...[...rows, ...untried].slice(0, Number(list.dataset.rows)));
}

/**
 * Names and addresses are this page's, so they are today's and in its language. What has gone is left out.
 * @param {import("./recent.js").Use} use
 * @param {HTMLElement[]} calculators
 */
function calculatorRow(use, calculators) {
  const known = calculators.find(({ dataset }) => dataset.id === use.calculator);
  if (!known) return null;
  const row = /** @type {HTMLAnchorElement} */ (document.importNode(known, true));
  row.search = use.query ?? "";
  one(row, "small").textContent = (use.lang === lang && use.verdict) || say("home.inputs");
  return row;
}

/** @param {string} page */
function pageRow(page) {
  /** @type {HTMLAnchorElement[]} */
  const links = all(document, ".pv-home :is(.pv-contents, .pv-home__rest) a");
  const link = links.find(({ href }) => href === languageRoot.href + page);
  if (!link) return null;
  /** @type {HTMLElement | null} */
  const section = link.closest(".pv-contents");
  const about = create("small", {}, section?.querySelector(".pv-block__title")?.textContent ?? "");
  const words = create("span", {}, create("b", {}, link.text), " ", about);
  const row = create("a", { href: link.href }, create("span", { class: "pv-emblem" }), words);
  if (section?.dataset.ruleSet) row.dataset.ruleSet = section.dataset.ruleSet;
  return row;
}
