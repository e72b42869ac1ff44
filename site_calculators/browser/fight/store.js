/** The changes that stored fights go through. Python has made and checked their events. */

import { attempt } from "../screen/notice.js";
import { newId, say } from "../site.js";
import { readToReplace, saveSections, StorageFailure, updateSection, withKeys } from "../storage/store.js";
import { markOf } from "./mark.js";

/** @import { Fight, FightEvent } from "../storage/format.js" */

const MOST_FIGHTS = 20;
const MOST_EVENTS = 2000;

/**
 * Change the fight on show, unless another tab has just done so. It is made if there is none.
 * @param {string} seen the mark of the fight that the change was made for
 * @param {(fight: Fight) => void} edit
 * @param {string} [id] for a new fight
 */
function editFight(seen, edit, id) {
  return withKeys(["fights"], () => {
    const [onShow, ...aside] = readToReplace("fights");
    if (markOf(onShow) !== seen) throw new StorageFailure(say("fight.moved-on"));
    // Only the lists are copied: copying hundreds of events would slow each tap.
    const fight = onShow ? { ...onShow, events: [...onShow.events], undone: [...onShow.undone], dropped: [...onShow.dropped] } : emptyFight(id);
    edit(fight);
    saveSections({ fights: [fight, ...aside] });
  });
}

/** @returns {Fight} */
function emptyFight(id = newId()) {
  return { id, name: "", events: [], undone: [], dropped: [] };
}

/**
 * @param {Fight} fight
 * @param {FightEvent[]} events
 * @param {string[]} replaced the ids of the events whose place they take
 */
function put(fight, events, replaced = []) {
  const kept = fight.events.filter(({ id }) => !replaced.includes(id));
  if (events.length && kept.length + events.length > MOST_EVENTS) throw new StorageFailure(say("fight.log-full", { limit: MOST_EVENTS }));
  const place = fight.events.findIndex(({ id }) => replaced.includes(id));
  kept.splice(place < 0 ? kept.length : place, 0, ...events);
  // Their ids are kept, so that an older backup does not bring them back.
  fight.dropped.push(...replaced, ...fight.undone.map(({ id }) => id));
  Object.assign(fight, { events: kept, undone: [] });
}

/**
 * @param {string} seen
 * @param {FightEvent} event
 */
export function addEvent(seen, event) {
  return editFight(seen, (fight) => put(fight, [event]), event.id);
}

/**
 * Record a page's run, in place of what it had recorded.
 * @param {string} seen
 * @param {Omit<FightEvent, "id">[]} events
 * @param {string[]} replaced
 */
export function recordRun(seen, events, replaced) {
  const made = events.map((event) => ({ id: newId(), ...event }));
  return attempt(() => editFight(seen, (fight) => put(fight, made, replaced)));
}

/**
 * @param {string} seen
 * @param {"undo" | "redo"} way
 */
export function undoOrRedo(seen, way) {
  return editFight(seen, ({ events, undone }) => (way === "undo" ? undone.push(...events.splice(-1)) : events.push(...undone.splice(-1))));
}

/**
 * @param {string} id
 * @param {string} name
 */
export function renameFight(id, name) {
  return updateSection("fights", (fights) => fights.map((fight) => (fight.id === id ? { ...fight, name } : fight)));
}

/**
 * Put a fight on show: one that was put aside, a copy of one, or a new one.
 * @param {"show" | "copy" | "new"} how
 * @param {string} id
 * @param {string} name a copy's
 */
export function showFight(how, id, name) {
  return updateSection("fights", (fights) => {
    const chosen = fights.find((fight) => fight.id === id);
    if (!chosen) return fights;
    // A fight with nothing in it is not worth keeping aside.
    const kept = fights.filter((fight) => fight.name || fight.events.length || fight.undone.length);
    if (how === "show") return [chosen, ...kept.filter((fight) => fight !== chosen)];
    if (kept.length >= MOST_FIGHTS) throw new StorageFailure(say("fight.too-many", { limit: MOST_FIGHTS }));
    return [how === "copy" ? { ...emptyFight(), name, events: chosen.events } : emptyFight(), ...kept];
  });
}
