/** The controls of a list that Python draws a page at a time. What they hold is a draft, so it outlasts a reload. */

import { anchoredElement, create, hit, redraw } from "../dom.js";
import { draftOf } from "../place/drafts.js";
import { currentAddress, setAddress } from "../place/main.js";
import { takeTap } from "../taps.js";

/**
 * What `site_calculators.house.paging` replies. All but `find` and `page` are HTML.
 * @typedef {Record<"find" | "page" | "box" | "turns" | "count" | "more", string> & { hint?: string }} Paging
 */

export class Pager {
  /**
   * @param {HTMLElement} list
   * @param {string} name the same at each visit, and in each language
   * @param {() => Promise<unknown>} draw asks Python for what is `wanted`
   */
  constructor(list, name, draw) {
    this.list = list;
    this.draw = draw;
    this.count = create("p", { role: "status" });
    this.turns = create("div", { class: "pv-screen-only" });
    this.hint = create("p", { class: "pv-hint pv-screen-only" });
    this.head = create("div", { id: `pager-${name}`, class: "pv-pager" }, this.turns, this.count, this.hint);
    this.foot = create("p", { class: "pv-pager pv-screen-only" });
    /** Pins rename the ids that they hold. */
    this.key = create("div", { id: `pager-${name}` });
    /** @type {Record<string, string>} what is on show */
    this.shown = {};
    this.isBusy = false;

    this.head.addEventListener("input", (event) => {
      const { value } = /** @type {HTMLInputElement} */ (event.target);
      this.turn(hit(event, "select") ? { page: value } : { find: value, page: "0" });
    });
    for (const part of [this.head, this.foot]) {
      part.addEventListener("click", (event) => {
        const button = hit(event, "button:not([aria-disabled])");
        if (!button || !takeTap(event)) return;
        this.turn({ page: button.getAttribute("value") ?? "" });
        if (part === this.head) return;
        this.head.scrollIntoView();
        this.turns.querySelector("select")?.focus({ preventScroll: true });
      });
    }
  }

  get wanted() {
    const { find = "", page = "0" } = draftOf(this.key).typed;
    return { find, page };
  }

  /** Whether the reader, or the history, has asked for other rows than those on show. */
  get isBehind() {
    return this.head.isConnected && !this.wants(this.shown);
  }

  /** @param {Record<string, string>} page */
  wants({ find, page }) {
    return find === this.wanted.find && page === this.wanted.page;
  }

  /**
   * One question at a time: what is typed meanwhile is asked next.
   * @param {Record<string, string>} change
   */
  async turn(change) {
    Object.assign(draftOf(this.key).typed, change);
    // The row that the address names would bring its own page back.
    const target = anchoredElement(currentAddress().hash);
    if (target !== this.list && this.list.contains(target)) setAddress({ hash: "" });
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      for (let asked; !asked || !this.wants(asked); await this.draw()) asked = this.wanted;
    } finally {
      this.isBusy = false;
    }
  }

  /**
   * Replace what the list holds. The box never leaves the page, since the reader may be typing in it.
   * @param {Node[]} nodes
   * @param {Paging | null} [paging] nothing if the list is whole
   */
  show(nodes, paging) {
    const { list, head, foot } = this;
    if (!paging) return list.replaceChildren(...nodes);
    for (const node of [...list.childNodes]) if (node !== head) node.remove();
    if (head.parentNode !== list) list.append(head);
    const titles = nodes.filter((node) => node instanceof Element && node.matches(".pv-block__head"));
    head.before(...titles);
    head.after(...nodes.filter((node) => !titles.includes(node)), foot);
    if (!head.querySelector("input")) head.insertAdjacentHTML("afterbegin", paging.box);
    const box = /** @type {HTMLInputElement} */ (head.querySelector("input"));
    if (box.value !== paging.find) box.value = paging.find;
    redraw(this.turns, paging.turns, "data-turn");
    this.count.innerHTML = paging.count;
    this.hint.innerHTML = paging.hint ?? "";
    foot.innerHTML = paging.more;
    this.shown = { find: paging.find, page: paging.page };
    draftOf(this.key).typed = { ...this.shown };
  }
}
