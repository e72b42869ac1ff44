/**
 * What tells one state of a fight from another. Events are never edited in place, so their ids are enough.
 * @param {import("../storage/format.js").Fight | undefined} fight
 */
export function markOf(fight) {
  return fight ? [fight.id, fight.events.length, fight.events.at(-1)?.id, fight.undone.length, fight.dropped.length].join() : "";
}
