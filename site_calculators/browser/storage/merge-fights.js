/** Bringing together the fights of two devices, or of two moments. Events are told apart by their ids. */

import { freeId, idsOf, same } from "./format.js";

/** @import { Fight, FightEvent } from "./format.js" */

const WHOLE_FIGHT = "";

/**
 * A fight that went further elsewhere catches up. One that went another way comes as a copy.
 * @param {Fight[]} here
 * @param {Fight[]} incoming
 * @param {(name: string) => string} [nameCopy]
 */
export function mergeFights(here, incoming, nameCopy = (name) => name) {
  const merged = [...here];
  /** @type {Set<Fight>} each fight of this device stands for one incoming fight at most */
  const claimed = new Set();
  const news = incoming.filter((fight) => {
    const level = twinsOf(fight, here).find((twin) => caughtUp(twin, fight) === twin);
    if (level) claimed.add(level);
    return !level && !isBlank(fight);
  });
  const arrived = news.map((fight) => {
    const twins = twinsOf(fight, here);
    for (const twin of twins) {
      const further = !claimed.has(twin) && caughtUp(twin, fight);
      if (!further) continue;
      claimed.add(twin);
      return (merged[here.indexOf(twin)] = further);
    }
    const added = { ...fight, id: freeId(fight.id, idsOf(merged)), name: twins.length ? nameCopy(fight.name) : fight.name };
    merged.push(added);
    return added;
  });
  const shown = merged[0]?.events.length ? undefined : arrived.find(({ events }) => events.length);
  if (!shown || !here.length) return { merged, added: arrived.length };
  const others = merged.filter((fight, at) => fight !== shown && (at > 0 || !isBlank(fight)));
  return { merged: [shown, ...others], added: arrived.length };
}

/**
 * A fight's other selves: the one with its id, then the copies that imports made.
 * @param {Fight} fight
 * @param {Fight[]} fights
 */
export function twinsOf({ id }, fights) {
  /** @param {string} id */
  const origin = (id) => id.replace(/\++$/, "");
  return fights.filter((each) => origin(each.id) === origin(id)).sort((a, b) => Number(b.id === id) - Number(a.id === id));
}

/** @param {Fight} fight */
function isBlank({ name, events, undone }) {
  return !name && !events.length && !undone.length;
}

/**
 * @param {Fight} ours
 * @param {Fight} theirs
 * @returns {Fight | null} `ours` itself if it has nothing to learn, and null if the two went different ways
 */
function caughtUp(ours, theirs) {
  const live = new Map(ours.events.map((event) => [event.id, event]));
  const takenBack = new Set([...idsOf(ours.undone), ...ours.dropped]);
  const [liveThere, droppedThere] = [idsOf(theirs.events), new Set(theirs.dropped)];
  if (theirs.events.some((event) => live.has(event.id) && !isSameEvent(event, live.get(event.id)))) return null;

  const gained = theirs.events.filter(({ id }) => !live.has(id) && !takenBack.has(id));
  const lost = ours.events.filter(({ id }) => droppedThere.has(id) && !liveThere.has(id));
  if (!gained.length && !lost.length) return ours;
  const kept = ours.events.filter((event) => !lost.includes(event));
  // What the other side did not know when it went on: our own events, and those of its own that we took back.
  const unknown = [...kept.filter(({ id }) => !liveThere.has(id)), ...theirs.events.filter(({ id }) => takenBack.has(id))];
  if (clash(unknown, gained, lost)) return null;

  // An event that a damaged file lacked belongs before those that followed it.
  const isGap = hasGap(theirs.events, live, new Set(gained));
  if (isGap && unknown.length) return null;
  const events = isGap ? theirs.events : [...kept, ...gained];
  const undone = clash(ours.undone, gained, lost) ? [] : ours.undone;
  const standing = idsOf([...events, ...undone]);
  const dropped = [...new Set([...ours.dropped, ...idsOf(ours.undone), ...theirs.dropped])].filter((id) => !standing.has(id));
  return { ...ours, name: ours.name || theirs.name, events, undone, dropped };
}

/**
 * Whether an event that we have comes after a gained one that bears on it.
 * @param {FightEvent[]} events
 * @param {Map<string, FightEvent>} live
 * @param {Set<FightEvent>} gained
 */
function hasGap(events, live, gained) {
  const touched = new Set();
  return events.some((event) => {
    if (gained.has(event)) for (const { who } of event.changes) touched.add(who);
    const follows = (/** @type {string} */ who) => touched.has(who) || touched.has(WHOLE_FIGHT) || who === WHOLE_FIGHT;
    return touched.size > 0 && live.has(event.id) && event.changes.some(({ who }) => follows(who));
  });
}

/**
 * Version 1 edited a tracker in place, so one id may stand for two set-ups. A new name alone changes nothing.
 * @param {FightEvent} a
 * @param {FightEvent} [b]
 */
function isSameEvent(a, b) {
  /** @param {FightEvent} [event] */
  const gist = (event) => event?.changes.map(({ who, action, inputs, kind }) => [who, action, inputs, kind]);
  return same(gist(a), gist(b));
}

/**
 * Whether our events could change what the other side's news means, or the reverse.
 * @param {FightEvent[]} ours
 * @param {FightEvent[]} gained
 * @param {FightEvent[]} lost
 */
function clash(ours, gained, lost) {
  /** @param {FightEvent[]} events */
  const changesOf = (events) => events.flatMap(({ changes }) => changes);
  const concerned = new Set(changesOf(ours).map(({ who }) => who));
  // Whoever joins after our events was not there for them.
  const newcomers = new Set(changesOf(gained).flatMap(({ who, action }) => (action === ".join" ? [who] : [])));
  return changesOf([...gained, ...lost]).some(({ who }) =>
    who === WHOLE_FIGHT ? concerned.size > 0 : concerned.has(who) || (concerned.has(WHOLE_FIGHT) && !newcomers.has(who)),
  );
}
