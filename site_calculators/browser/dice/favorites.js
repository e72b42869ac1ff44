/** The reader's named dice. */

import { create } from "../dom.js";
import { isPythonReady } from "../python/client.js";
import { newId, say } from "../site.js";
import { LONGEST_NAME } from "../storage/format.js";
import { removeItem } from "../storage/removed.js";
import { readSection, StorageFailure, updateSection } from "../storage/store.js";
import { ask, button, diceBox, messageOf, refill, Refusal } from "./parts.js";
import { roll } from "./rolling.js";

/** @import { Favorite } from "../storage/format.js" */

const MOST_FAVORITES = 50;

/** @param {() => string} suggest the dice that a new favorite starts with */
export function favoritesSection(suggest) {
  const list = create("ul", { class: "pv-tray__favorites" });
  const hint = create("p", { class: "pv-hint" }, say("tray.no-favorites", { limit: MOST_FAVORITES }));
  const status = create("p", { class: "pv-tray__status", role: "status" });
  const name = create("input", { type: "text", name: "name", autocomplete: "off", maxlength: `${LONGEST_NAME}` });
  const dice = diceBox({ name: "dice" });
  /** A new one has its id from the start, so that saving twice makes one. */
  let editedId = "";
  let drawn = "";

  /** @param {() => Promise<unknown>} task */
  const attempt = (task) =>
    task().catch((error) => {
      status.replaceChildren(messageOf(error));
      status.scrollIntoView({ block: "nearest" });
    });
  /** @param {(Node | string)[]} news */
  const finish = (...news) => {
    form.hidden = true;
    status.replaceChildren(...news);
    add.focus();
  };
  /** @param {Favorite} favorite */
  const edit = (favorite) => {
    [editedId, name.value, dice.value] = [favorite.id, favorite.name, favorite.expression];
    remove.hidden = !favorite.name;
    form.hidden = false;
    status.replaceChildren();
    name.focus({ preventScroll: true });
    form.scrollIntoView({ block: "nearest" });
  };
  const save = async () => {
    const [id, typed] = [editedId, name.value.trim()];
    if (!typed) throw new Refusal(say("tray.unnamed"));
    // Only new dice need Python.
    let expression = dice.value;
    if (!readSection("favorites").some((each) => each.expression === expression)) {
      status.replaceChildren(isPythonReady() ? "" : say("calculator.starting"));
      ({ expression } = await ask("check", { expression }));
    }
    await updateSection("favorites", (favorites) => withFavorite(favorites, { id, name: typed, expression }));
    if (id === editedId) finish(say("tray.saved", { name: typed }));
  };
  const discard = async () => {
    const { name: label = name.value } = readSection("favorites").find(({ id }) => id === editedId) ?? {};
    const putBack = await removeItem("favorites", editedId, label);
    const undo = button({ "data-undo": "" }, () => attempt(() => putBack().then(() => finish())), say("screen.undo"));
    finish(create("span", {}, say("tray.removed", { name: label }), " ", putBack.warning ?? ""), undo);
  };

  const add = button({ "data-add-favorite": "", "aria-label": say("tray.add-favorite") }, () => edit({ id: newId(), name: "", expression: suggest() }), "+\u00a0", say("tray.add"));
  const remove = button({}, () => attempt(discard), say("tray.remove"));
  const form = create(
    "form",
    { class: "pv-tray__editor", hidden: "" },
    create("label", {}, say("tray.name", { limit: LONGEST_NAME }), name),
    create("label", {}, say("tray.dice"), dice),
    create("p", {}, create("button", { type: "submit", class: "pv-button pv-button--primary" }, say("tray.save")), remove, button({}, () => finish(), say("storage.cancel"))),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(save);
  });

  /** @param {Favorite} favorite */
  const line = (favorite) =>
    create(
      "li",
      {},
      button({ "data-favorite": "" }, () => roll(favorite.expression, favorite.name), create("bdi", {}, favorite.name), " ", create("small", { dir: "ltr" }, favorite.expression)),
      button({ "aria-label": say("tray.edit", { name: favorite.name }) }, () => edit(favorite), "✎"),
    );
  const refresh = () => {
    const favorites = readSection("favorites");
    if (drawn !== JSON.stringify(favorites)) refill(list, favorites.map(line));
    drawn = JSON.stringify(favorites);
    hint.hidden = favorites.length > 0;
  };
  addEventListener("paravent:stored", refresh);
  refresh();
  return create("section", {}, create("header", {}, create("h3", {}, say("tray.favorites")), add), form, status, hint, list);
}

/**
 * @param {Favorite[]} favorites
 * @param {Favorite} saved
 */
function withFavorite(favorites, saved) {
  if (favorites.some(({ id }) => id === saved.id)) return favorites.map((each) => (each.id === saved.id ? saved : each));
  if (favorites.some(({ name, expression }) => name === saved.name && expression === saved.expression)) return favorites;
  if (favorites.length >= MOST_FAVORITES) throw new StorageFailure(say("tray.too-many", { limit: MOST_FAVORITES }));
  return [...favorites, saved];
}
