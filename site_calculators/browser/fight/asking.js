/** Asking Python for the board of the fight on show, perhaps after a command. */

import { askPython } from "../python/client.js";
import { newId } from "../site.js";
import { StorageFailure } from "../storage/store.js";
import { markOf } from "./mark.js";
import { addEvent } from "./store.js";

/** @import { Fight, FightEvent } from "../storage/format.js" */
/** @import { Focus } from "./focus.js" */
/** @typedef {{ html: string, event: FightEvent | null, focus: Focus, refusal: string, about: string }} Reply */
/** @typedef {{ command?: unknown, inputs?: Record<string, string> }} Order */

/**
 * Any event that the command makes is stored by the time that this resolves.
 * @param {Fight[]} fights
 * @param {Focus} focus
 * @param {Order} order
 * @returns {Promise<Reply>}
 */
export async function askBoard(fights, focus, order) {
  const [onShow] = fights;
  const reply = await askPython("screen", {
    ask: "board",
    id: newId(),
    can_redo: Boolean(onShow?.undone.length),
    fights: fights.map(({ id, name, events }) => ({ id, name, size: events.length })),
    focus,
    ...order,
  }, onShow);
  if (reply.error) throw new StorageFailure(reply.error);
  if (reply.event) await addEvent(markOf(onShow), reply.event);
  return reply;
}
