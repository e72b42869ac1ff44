/**
 * The one stored format: `{format: "paravent", version: 3}` and any of the sections below.
 * A storage key holds one section, so that damage stays local. A backup file holds several.
 * Version 2 had no `favorites` or `rolls`. Version 1 also had no `removed`, and `trackers` in place of `fights`.
 */

export const FORMAT = "paravent";
export const VERSION = 3;
export const MOST_ROLLS = 30;
export const LONGEST_NAME = 60;

/**
 * @typedef {object} Change
 * @property {string} who a participant's id, or "" for the whole fight
 * @property {string} action
 * @property {Record<string, string>} inputs
 * @property {string} [kind]
 * @property {string} [name]
 * @property {number} [number]
 * @property {string} [rows] the house rows that a participant was made with, as JSON text
 */

/**
 * @typedef {object} Fight
 * @property {string} id
 * @property {string} name "" if it has none
 * @property {FightEvent[]} events
 * @property {FightEvent[]} undone what can be redone, the last undone last
 * @property {string[]} dropped the ids of the events that were taken back for good
 */

/**
 * @typedef {object} Removal
 * @property {string} id
 * @property {number} time in milliseconds since 1970
 * @property {string} label
 * @property {number} place where a pin, a fight or a favorite stood in its list
 * @property {Partial<Pick<Sections, Removable>>} content
 */

/**
 * @typedef {{ key: string, name?: Record<string, string> }} Row
 * @typedef {{ id: string, kind: string, page: string, anchor: string, query?: string }} Pin
 * @typedef {{ id: string, changes: Change[], source?: string, step?: object }} FightEvent
 * @typedef {{ id: string, action: string, inputs: Record<string, string> }} TrackerEvent
 * @typedef {{ id: string, kind: string, name: string, number?: number, setup: Record<string, string>, house?: string, events: TrackerEvent[] }} Tracker
 * @typedef {{ id: string, name: string, expression: string }} Favorite
 * @typedef {{ expression: string, faces: number[], total: number }} Throw
 * @typedef {Throw & { id: string, time: number, name?: string, entry?: string, more?: Throw[] }} Roll a table's has the `entry` that came up
 * @typedef {{ house: Record<string, Row[]>, pins: Pin[], fights: Fight[], favorites: Favorite[], rolls: Roll[], removed: Removal[] }} Sections
 *   the first fight is on show, and the latest roll comes first
 * @typedef {keyof Sections} Name
 * @typedef {Exclude<Name, "removed" | "rolls">} Removable
 * @typedef {"damaged" | "newer"} Fault
 * @typedef {(value: any) => boolean} Check
 * @typedef {Record<string, Check>} Shape
 */

/** @type {Check} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isInputs = (value) => isObject(value) && Object.values(value).every(isText);
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (list) => Array.isArray(list) && list.every(check);
/** @type {(shape: Shape) => Check} */
const fits = (shape) => (item) => isObject(item) && wrongMember(item, shape) === undefined;
/** @type {(shape: Shape) => Check} */
const distinct = (shape) => (list) => listOf(fits(shape))(list) && new Set(list.map((/** @type {any} */ { id }) => id)).size === list.length;

/**
 * The name of the first member that an object lacks or has wrong.
 * @param {Record<string, unknown>} item
 * @param {Shape} shape
 */
export function wrongMember(item, shape) {
  return Object.keys(shape).find((name) => !shape[name](item[name]));
}

const CHANGE = {
  who: isText,
  action: isText,
  inputs: isInputs,
  kind: optional(isText),
  name: optional(isText),
  number: optional(Number.isInteger),
  rows: optional(isText),
};
const EVENT = { id: isText, changes: listOf(fits(CHANGE)), source: optional(isText), step: optional(isObject) };
const TRACKER_EVENT = { id: isText, action: isText, inputs: isInputs };
const THROW = { expression: isText, faces: listOf(Number.isInteger), total: Number.isInteger };

/** @satisfies {Record<string, Shape>} */
export const SHAPES = {
  row: { key: isText },
  pin: { id: isText, kind: isText, page: isText, anchor: isText, query: optional(isText) },
  change: CHANGE,
  event: EVENT,
  fight: { id: isText, name: isText, events: listOf(fits(EVENT)), undone: listOf(fits(EVENT)), dropped: listOf(isText) },
  favorite: { id: isText, name: isText, expression: isText },
  roll: { id: isText, time: Number.isFinite, ...THROW, name: optional(isText), entry: optional(isText), more: optional(listOf(fits(THROW))) },
  trackerEvent: TRACKER_EVENT,
  tracker: {
    id: isText,
    kind: isText,
    name: isText,
    // Version 1 let any value through, and ignored what was no number.
    number: () => true,
    setup: isInputs,
    house: optional(isText),
    events: listOf(fits(TRACKER_EVENT)),
  },
  removal: {
    id: isText,
    time: Number.isFinite,
    label: isText,
    place: Number.isInteger,
    /** @type {Check} */
    content: (content) => isObject(content) && Object.keys(content).length === 1 && REMOVABLE.some((name) => CHECKS[name](content[name])),
  },
};

/** @type {Record<string, Check>} */
const CHECKS = {
  house: (tables) => isObject(tables) && Object.values(tables).every(listOf(fits(SHAPES.row))),
  pins: distinct(SHAPES.pin),
  fights: distinct(SHAPES.fight),
  favorites: distinct(SHAPES.favorite),
  rolls: distinct(SHAPES.roll),
  removed: distinct(SHAPES.removal),
  trackers: distinct(SHAPES.tracker),
};

/**
 * @param {string} name a section's
 * @param {unknown} value
 */
export function isValid(name, value) {
  return CHECKS[name](value);
}

/** @type {Removable[]} */
export const REMOVABLE = ["house", "pins", "fights", "favorites"];
/** @type {Name[]} */
export const BACKED_UP = [...REMOVABLE, "rolls"];
/** @type {Name[]} */
export const SECTIONS = [...BACKED_UP, "removed"];
/** @type {Map<unknown, string[]>} */
export const SECTIONS_BY_VERSION = new Map([
  [1, ["house", "pins", "trackers"]],
  [2, ["house", "pins", "fights", "removed"]],
  [VERSION, SECTIONS],
]);

/**
 * @param {Partial<Sections> & { stamp?: string }} sections
 * @param {number} [indent]
 */
export function encode(sections, indent) {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...sections }, null, indent);
}

/**
 * A document of any version, whose sections are yet to be checked.
 * @param {string} text
 * @returns {{ found: Record<string, any>, fault?: Fault }}
 */
export function parse(text) {
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    return { found: {}, fault: "damaged" };
  }
  if (typeof found?.version === "number" && found.version > VERSION) return { found: {}, fault: "newer" };
  return found?.format === FORMAT && SECTIONS_BY_VERSION.has(found.version) ? { found } : { found: {}, fault: "damaged" };
}

/**
 * The sections of a document, in today's version.
 * @param {string} text
 * @returns {Partial<Sections> & { stamp?: string, fault?: Fault }}
 */
export function decode(text) {
  const { found, fault } = parse(text);
  if (fault) return { fault };
  const names = (SECTIONS_BY_VERSION.get(found.version) ?? []).filter((name) => found[name] !== undefined);
  if (!names.every((name) => isValid(name, found[name]))) return { fault: "damaged" };
  const { trackers, ...sections } = Object.fromEntries(["stamp", ...names].map((name) => [name, found[name]]));
  return trackers ? { ...sections, fights: migrate(trackers) } : sections;
}

/**
 * The one fight that version 1's trackers become. An event's id does not depend on the other trackers,
 * so it is the same in storage and in any backup.
 * @param {Tracker[]} trackers
 * @returns {Fight[]}
 */
export function migrate(trackers) {
  const taken = new Set(trackers.map(({ id }) => id));
  const events = trackers.flatMap(({ id: who, kind, name, number, setup, house, events }) => {
    const join = { who, action: ".join", inputs: setup, kind, name, ...(Number.isInteger(number) && { number }), ...(house && { rows: house }) };
    const log = events.map(({ id, action, inputs }) => {
      const unique = freeId(`${who}:${id}`, taken);
      taken.add(unique);
      return { id: unique, changes: [{ who, action, inputs }] };
    });
    return [{ id: who, changes: [join] }, ...log];
  });
  return events.length ? [{ id: "trackers", name: "", events, undone: [], dropped: [] }] : [];
}

/**
 * @param {string} id
 * @param {Set<string>} taken
 */
export function freeId(id, taken) {
  while (taken.has(id)) id += "+";
  return id;
}

/** @param {{ id: string }[]} items */
export function idsOf(items) {
  return new Set(items.map(({ id }) => id));
}

/**
 * Whether two values of a document are equal, in whatever order their members were written.
 * @param {any} a
 * @param {any} b
 * @returns {boolean}
 */
export function same(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  return Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((name) => same(a[name], b[name]));
}
