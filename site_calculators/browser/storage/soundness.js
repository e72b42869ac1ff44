/** Sorting a backup into what is sound and what is not, before anything is stored. */

import { askPython } from "../python/client.js";
import { lang, say } from "../site.js";
import { isObject, LONGEST_NAME, migrate, SECTIONS_BY_VERSION, SHAPES, wrongMember } from "./format.js";

/** @import { Sections, Shape } from "./format.js" */
/** @typedef {(item: any) => string | undefined} Flaw what is wrong with an item, as a sentence */

const HEADER = ["format", "version", "stamp"];
// Deeper than any of our data, and too shallow to overflow a stack.
const DEEPEST = 12;
const LONGEST_QUOTE = 60;
const PIN_KINDS = ["table", "card", "rule", "calculator"];
const PAGE = /^((?!\.\.?\/)[^/\\]+\/)*$/;

/**
 * Throws a `PythonFailure` if there are rows, fights or dice, and Python cannot check them.
 * @param {Record<string, any>} file a document of a known version
 * @returns {Promise<{ sound: Sections, problems: string[] }>}
 */
export async function examine(file) {
  /** @type {string[]} */
  const problems = [];
  const sound = wellFormed(file, (where, what) => problems.push(`${where} ${what}`));
  const { house, favorites, rolls } = sound;
  if (![Object.keys(house), sound.fights, favorites, rolls].some((list) => list.length)) return { sound, problems };

  /** @type {{ error?: string } & Record<"rows" | "events" | "dice", [string, string, string][]>} */
  const { error, rows, events, dice } = await askPython("backup", { house: "", rows: JSON.stringify(house), fights: sound.fights, favorites, rolls });
  if (error) return { sound: { ...sound, house: {}, fights: [], favorites: [], rolls: [] }, problems: [...problems, error] };
  const [misfits, failures, unrollable] = [rows, events, dice].map((faults) => new Set(faults.map(([list, id]) => JSON.stringify([list, id]))));
  const tables = Object.entries(house).map(([table, list]) => [table, list.filter(({ key }) => !misfits.has(JSON.stringify([table, key])))]);
  const fights = sound.fights.map((fight) => {
    const replays = (/** @type {{ id: string }} */ { id }) => !failures.has(JSON.stringify([fight.id, id]));
    return { ...fight, events: fight.events.filter(replays), undone: fight.undone.filter(replays) };
  });
  return {
    sound: {
      ...sound,
      house: Object.fromEntries(tables.filter(([, list]) => list.length)),
      fights: fights.filter(({ events }, at) => events.length || !sound.fights[at].events.length),
      favorites: favorites.filter(({ id }) => !unrollable.has(JSON.stringify(["favorites", id]))),
      rolls: rolls.filter(({ id }) => !unrollable.has(JSON.stringify(["rolls", id]))),
    },
    problems: [...problems, ...[...rows, ...events, ...dice].map(([, , message]) => message).filter(Boolean)],
  };
}

/**
 * The items that have the right shape, in today's version.
 * @param {Record<string, any>} file
 * @param {(where: string, what: string) => void} report
 * @returns {Sections}
 */
function wellFormed(file, report) {
  const known = SECTIONS_BY_VERSION.get(file.version) ?? [];
  /** @param {string} name */
  const section = (name) => say("backup.in-section", { name: clipped(name) });
  for (const name of Object.keys(file)) {
    if (![...HEADER, ...known].includes(name)) report(section(name), say("backup.unknown-section", { known: new Intl.ListFormat(lang, { style: "narrow" }).format(known) }));
  }

  /**
   * @param {unknown} list
   * @param {string} whole where the list is
   * @param {(n: number, item: any) => string} place where an item is
   * @param {Flaw} flawOf
   * @param {Set<string>} seen the ids or keys so far
   * @returns {any[]}
   */
  const soundItems = (list, whole, place, flawOf, seen = new Set(), identity = "id") => {
    if (!Array.isArray(list)) {
      report(whole, say("backup.not-a-list"));
      return [];
    }
    return list.filter((item, at) => {
      const flaw = flawOf(item) ?? (seen.has(item[identity]) ? say("backup.duplicate", { member: identity }) : undefined);
      if (flaw) report(place(at + 1, item), flaw);
      else seen.add(item[identity]);
      return !flaw;
    });
  };
  /** @type {(what: string) => (n: number, item: any) => string} */
  const numbered = (what) => (n, item) => say(`backup.in-${what}`, { n, name: nameOf(item) });
  /** @type {(name: string, what: string, flawOf: Flaw) => any[]} */
  const items = (name, what, flawOf) => (known.includes(name) && name in file ? soundItems(file[name], section(name), numbered(what), flawOf) : []);
  /** @type {(owner: any, member: string, flawOf: Flaw, seen?: Set<string>) => any[]} */
  const log = (owner, member, flawOf, seen) =>
    soundItems(owner[member], "", (n) => say(`backup.in-${member}`, { n, name: nameOf(owner) }), flawOf, seen);

  const { house = {} } = file;
  if (!isObject(house)) report(section("house"), say("backup.not-an-object"));
  const tables = Object.entries(isObject(house) ? house : {}).map(([id, rows]) => {
    const table = clipped(id);
    const place = (/** @type {number} */ n) => say("backup.in-row", { n, table });
    return [id, soundItems(rows, say("backup.in-table", { table }), place, (row) => flawIn(row, SHAPES.row), new Set(), "key")];
  });
  const pins = items("pins", "pin", pinFlaw);
  const trackers = items("trackers", "tracker", (tracker) => flawIn(tracker, SHAPES.tracker, ["events"]) ?? unknownIn(tracker, SHAPES.tracker));
  const migrated = migrate(trackers.map((each) => ({ ...each, events: log(each, "events", (event) => flawIn(event, SHAPES.trackerEvent)) })));
  const fights = items("fights", "fight", (fight) => flawIn(fight, SHAPES.fight, ["events", "undone"])).map((fight) => {
    const seen = new Set();
    return { ...fight, events: log(fight, "events", eventFlaw, seen), undone: log(fight, "undone", eventFlaw, seen) };
  });
  return {
    house: Object.fromEntries(tables.filter(([, rows]) => rows.length)),
    pins,
    fights: [...migrated, ...fights],
    favorites: items("favorites", "favorite", favoriteFlaw),
    rolls: items("rolls", "roll", (roll) => flawIn(roll, SHAPES.roll) ?? unknownIn(roll, SHAPES.roll)),
    removed: items("removed", "removal", (removal) => flawIn(removal, SHAPES.removal, [], 2 * DEEPEST)),
  };
}

/**
 * @param {any} item
 * @param {Shape} shape
 * @param {string[]} lists the members whose own items are checked apart
 */
function flawIn(item, shape, lists = [], deepest = DEEPEST) {
  if (!isObject(item)) return say("backup.not-an-object");
  const own = { ...item, ...Object.fromEntries(lists.filter((name) => Array.isArray(item[name])).map((name) => [name, []])) };
  if (isDeeper(own, deepest)) return say("backup.too-deep");
  const member = wrongMember(own, shape);
  return member && wrongValue(item, member);
}

/** @type {(item: any, member: string) => string} */
function wrongValue(item, member) {
  return member in item ? say("backup.wrong", { member, value: clipped(JSON.stringify(item[member])) }) : say("backup.missing", { member });
}

/**
 * Misspelt, an optional member would pass for one that is left out.
 * @param {any} item
 * @param {Shape} shape
 */
function unknownIn(item, shape) {
  const member = Object.keys(item).find((name) => !Object.hasOwn(shape, name));
  return member === undefined ? undefined : say("backup.unknown-member", { member: clipped(member) });
}

/** @type {Flaw} */
function pinFlaw(pin) {
  /** @type {Shape} */
  const target = { kind: (kind) => PIN_KINDS.includes(kind), page: (page) => PAGE.test(page), anchor: Boolean };
  return flawIn(pin, SHAPES.pin) ?? flawIn(pin, target) ?? unknownIn(pin, SHAPES.pin);
}

/** @type {Flaw} */
function favoriteFlaw(favorite) {
  /** @type {Shape} */
  const named = { name: (name) => name.trim() && name.length <= LONGEST_NAME };
  return flawIn(favorite, SHAPES.favorite) ?? flawIn(favorite, named) ?? unknownIn(favorite, SHAPES.favorite);
}

/** @type {Flaw} */
function eventFlaw(event) {
  return flawIn(event, SHAPES.event, ["changes"]) ?? event.changes.map((/** @type {unknown} */ change) => flawIn(change, SHAPES.change)).find(Boolean);
}

/**
 * @param {unknown} value
 * @param {number} levels
 * @returns {boolean}
 */
function isDeeper(value, levels) {
  return typeof value === "object" && value !== null && (!levels || Object.values(value).some((each) => isDeeper(each, levels - 1)));
}

/** @param {any} item */
function nameOf(item) {
  return clipped([item?.name, item?.label, item?.anchor, item?.expression, item?.id].find((each) => each && typeof each === "string") ?? "?");
}

/** @param {string} text */
function clipped(text) {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
