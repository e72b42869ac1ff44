/**
 * The line under the header that says whether the site works offline. It unfolds to say more.
 *
 * An update is offered in the header itself, which is always in view.
 */

import { create, one } from "../dom.js";
import { lang, say } from "../site.js";
import { LanguageList, megabytes } from "./language-list.js";
import { askToKeep, install, persistence } from "./persistence.js";

/** @import { Report } from "./types.js" */

/** @type {Record<string, string>} */
const TONES = { ready: "good", text: "warning", unchosen: "warning", download: "bad", full: "bad", "update.offered": "warning" };

export class Indicator {
  /**
   * @param {Record<"update" | "python" | "retry" | "check", () => void>} actions
   * @param {import("./language-list.js").Choose} choose
   */
  constructor(actions, choose) {
    /** @type {Report | null} the release in use */
    this.copy = null;
    /** @type {Report | null} the next one */
    this.update = null;
    /** @type {string | null} what came of looking for an update */
    this.outcome = null;
    this.label = create("summary");
    this.explanation = create("p");
    this.advice = create("p");
    this.announcer = create("p", { class: "pv-unseen", role: "status" });
    this.languages = new LanguageList(choose);
    const panel = create("div", { class: "pv-offline__panel md-typeset" }, this.explanation, this.advice, this.languages.element);
    this.details = create("details", {}, this.label, panel);
    this.line = create("div", { class: "pv-offline__line", hidden: "" }, this.details);

    const all = {
      ...actions,
      language: () => choose({ add: lang }),
      install: () => (persistence().canInstall ? install() : (this.details.open = true)),
      keep: () => askToKeep(true),
    };
    this.buttons = Object.entries(all).map(([name, act]) => {
      const button = create("button", { type: "button", "data-offline-action": name, hidden: "" }, say(`offline.do.${name}`));
      const isInPanel = name === "check" || name === "keep";
      if (isInPanel) button.className = "pv-button";
      button.addEventListener("click", () => Promise.resolve(act()).then(() => this.render()));
      if (name === "update") one(document, ".pv-brand").after(button);
      else (isInPanel ? panel : this.line).append(button);
      return /** @type {const} */ ([name, button]);
    });

    // Outside what navigation replaces.
    const region = create("aside", { class: "pv-offline md-grid", "aria-label": say("offline.name") }, this.line, this.announcer);
    one(document, "[data-md-component=container]").before(region);
    this.closeWhenLeft();
    addEventListener("beforeinstallprompt", () => this.render());
  }

  /** Whether the worker has yet to say how things ended. */
  get isBusy() {
    return isUnderWay(this.state) || isUnderWay(this.copy?.state);
  }

  /** That of the page's own language. */
  get state() {
    const { state = "starting", languages } = this.copy ?? {};
    if (!languages) return state;
    // The worker has yet to learn which language is being read.
    if (languages.every((each) => each.state === "unchosen")) return state === "download" || state === "full" ? state : "starting";
    return languages.find(({ code }) => code === lang)?.state ?? "unchosen";
  }

  /** @param {Report} report */
  show(report) {
    const wasSaving = this.state === "saving";
    this.copy = report;
    const { state } = this;
    document.documentElement.dataset.offline = state === "ready" ? "ready" : isUnderWay(state) ? "saving" : "unavailable";
    this.render();
    // Progress is not read out, nor is the check that each page makes.
    if (wasSaving && !isUnderWay(state)) this.announce(say(`offline.${state}`));
  }

  /** @param {Report} report */
  showUpdate(report) {
    // The page is about to reload.
    if (this.update?.state === "accepted") return;
    this.update = report;
    document.documentElement.dataset.update = report.state;
    this.outcome = null;
    this.render();
    if (report.state === "offered") this.announce(say("offline.update.offered.why"));
  }

  /** @param {"latest" | "unreachable" | null} outcome */
  showOutcome(outcome) {
    this.outcome = outcome;
    this.render();
    this.announce(outcome ? say(`offline.${outcome}`) : "");
  }

  render() {
    const { copy, update, state: own } = this;
    if (!copy) return;
    const { isEvictable, canAskToKeep, installsByHand, canInstall } = persistence();
    const isSaved = own === "ready" || own === "text";
    const hasUpdate = update?.state === "offered" || update?.state === "accepted";
    const state = hasUpdate ? "update.offered" : own;
    this.line.hidden = false;
    this.line.dataset.tone = TONES[state] ?? "neutral";
    this.label.textContent = say(`offline.${state}`, progress(copy));
    const leftOut = isSaved ? copy.leftOut?.[lang] : 0;
    this.explanation.textContent = [
      say(`offline.${isUnderWay(own) ? "saving" : own}.why`, progress(copy)),
      leftOut ? say("offline.left-out", { count: leftOut }) : "",
      update ? say(`offline.update.${update.state}.why`, progress(update)) : "",
      this.outcome ? say(`offline.${this.outcome}`) : "",
    ].join(" ");
    const advice = [isSaved && isEvictable && "offline.evictable", installsByHand && "offline.ios"];
    this.advice.textContent = advice.flatMap((key) => (key ? say(key) : [])).join(" ");
    this.languages.show(copy.languages ?? []);

    /** @type {Record<string, boolean>} */
    const shown = {
      update: hasUpdate,
      python: state === "text",
      language: state === "unchosen",
      retry: !hasUpdate && [own, copy.state].some((each) => each === "download" || each === "full"),
      install: state === "ready" && copy.state === "ready" && (canInstall || installsByHand),
      check: (isSaved || own === "unchosen") && !hasUpdate,
      keep: isSaved && canAskToKeep,
    };
    for (const [name, button] of this.buttons) {
      if (!shown[name] && document.activeElement === button) this.label.focus({ preventScroll: true });
      button.hidden = !shown[name];
      if (name === "update" && update?.state === "accepted") Object.assign(button, { textContent: say("offline.do.updating"), disabled: true });
    }
  }

  /** @param {string} message */
  announce(message) {
    if (this.announcer.textContent !== message) this.announcer.textContent = message;
  }

  /** Unfolded, it covers the top of the page. */
  closeWhenLeft() {
    for (const type of ["pointerdown", "focusin"]) {
      document.addEventListener(type, ({ target }) => {
        if (target instanceof Node && !this.line.contains(target)) this.details.open = false;
      });
    }
    this.line.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.details.open = false;
      this.label.focus();
    });
  }
}

/** @param {Report} report */
function progress({ saved, total }) {
  return { saved: megabytes(saved), total: megabytes(total) };
}

/** @param {string} [state] */
function isUnderWay(state) {
  return state === "starting" || state === "saving";
}
