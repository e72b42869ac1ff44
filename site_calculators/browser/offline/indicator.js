/**
 * The line under the header that says whether the site works offline. It unfolds to say more.
 *
 * An update is offered in the header itself, which is always in view.
 */

import { create, one } from "../dom.js";
import { say } from "../site.js";
import { askToKeep, install, persistence } from "./persistence.js";

/** @import { Report } from "./types.js" */

const BYTES_PER_MB = 1e6;
/** @type {Record<string, string>} */
const TONES = { ready: "good", text: "warning", download: "bad", full: "bad", "update.offered": "warning" };

export class Indicator {
  /** @param {Record<"update" | "python" | "retry" | "check", () => void>} actions */
  constructor(actions) {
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
    const panel = create("div", { class: "pv-offline__panel md-typeset" }, this.explanation, this.advice);
    this.details = create("details", {}, this.label, panel);
    this.line = create("div", { class: "pv-offline__line", hidden: "" }, this.details);

    const all = {
      ...actions,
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
    return !this.copy || this.copy.state === "starting" || this.copy.state === "saving";
  }

  /** @param {Report} report */
  show(report) {
    const wasSaving = this.copy?.state === "saving";
    this.copy = report;
    document.documentElement.dataset.offline = report.state === "ready" ? "ready" : this.isBusy ? "saving" : "unavailable";
    this.render();
    // Progress is not read out, nor is the check that each page makes.
    if (wasSaving && !this.isBusy) this.announce(say(`offline.${report.state}`));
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
    const { copy, update } = this;
    if (!copy) return;
    const { isEvictable, canAskToKeep, installsByHand, canInstall } = persistence();
    const isSaved = copy.state === "ready" || copy.state === "text";
    const hasUpdate = update?.state === "offered" || update?.state === "accepted";
    const state = hasUpdate ? "update.offered" : copy.state;
    this.line.hidden = false;
    this.line.dataset.tone = TONES[state] ?? "neutral";
    this.label.textContent = say(`offline.${state}`, megabytes(copy));
    this.explanation.textContent = [
      say(`offline.${this.isBusy ? "saving" : copy.state}.why`, megabytes(copy)),
      update ? say(`offline.update.${update.state}.why`, megabytes(update)) : "",
      this.outcome ? say(`offline.${this.outcome}`) : "",
    ].join(" ");
    const advice = [isSaved && isEvictable && "offline.evictable", installsByHand && "offline.ios"];
    this.advice.textContent = advice.flatMap((key) => (key ? say(key) : [])).join(" ");

    /** @type {Record<string, boolean>} */
    const shown = {
      update: hasUpdate,
      python: state === "text",
      retry: state === "download" || state === "full",
      install: state === "ready" && (canInstall || installsByHand),
      check: isSaved && !hasUpdate,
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
function megabytes({ saved = 0, total = 0 }) {
  /** @param {number} bytes */
  const rounded = (bytes) => Math.round((bytes / BYTES_PER_MB) * 10) / 10;
  return { saved: rounded(saved), total: rounded(total) };
}
