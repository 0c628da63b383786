import { stableId } from "../../rules/entries";
import type { GameEvent } from "../../rules/events";
import { combatantOf } from "../read/characters";
import { isDeputable, needsGm, owns } from "../write/deputy";
import { type Entry, isOpen, isTurn, tokenOf } from "../events/entry";
import { logOf } from "../events/log";
import type { Write } from "../write/writes";
import { admit } from "./admission";
import { checkPermission } from "../network/permissions";

// A player can put anything in their own flags. So of a deputy's entry, only what that player could have done with
// Foundry's own leave becomes the scene's.

/** What the rules keep on a token, its actor and its combatant. Ownership, for one, is not among it. */
const SHEET_PATH = /^(flags\.|system\.|initiative$|defeated$)/;

function isWriteTo(token: TokenDocument, write: Write): boolean {
  const actor = token.actor?.uuid;
  if ("data" in write) return write.parent === actor && ["ActiveEffect", "Item"].includes(write.type);
  if (write.op === "move") return write.uuid === token.uuid;
  if (actor && write.uuid.startsWith(`${actor}.`)) return true;
  const paths = Object.keys({ ...write.before, ...write.after });
  return [token.uuid, actor, combatantOf(token)?.uuid].includes(write.uuid) && paths.every((p) => SHEET_PATH.test(p));
}

/** Whether a write is one that a user could make for themselves. */
export const isWriteOf = (user: User, scene: Scene, write: Write): boolean =>
  scene.tokens.some((token) => owns(user, token) && isWriteTo(token, write));

/** Whether the tracker can have stood there. Our turn clock then sees to it that nobody gets a turn twice. */
function isStepOfTracker(scene: Scene, event: GameEvent): boolean {
  if (event.type !== "tracker") return false;
  const { round, acting } = event;
  const combat = game.combats.get(event.combat);
  const combatant = combat?.combatants.get(acting?.combatant ?? "");
  const acted =
    !acting ||
    (combatant !== undefined && acting.token === (combatant.sceneId === scene.id ? combatant.tokenId : null));
  return combat !== undefined && round >= 1 && round <= combat.round && acted;
}

/** Foundry did these, and the deputy only saw them. */
const SEEN: readonly GameEvent["type"][] = ["move", "changed", "turn-start", "turn-end"];

/** A deputy's entry as the scene's own: finished, or still to be played, and then what was left of it. */
function adopted(user: User, scene: Scene, entry: Entry): Omit<Entry, "order">[] {
  const { id, group, event, route, answers: claimed, notes, changed, remainder, state, writes = [] } = entry;
  const token = scene.tokens.get(tokenOf(event) ?? "");
  const subject = token && { name: token.name, hidden: token.hidden || entry.subject?.hidden === true };
  const base = { id, group, event, subject, route, scene: scene.id ?? "", by: user.id ?? "", deputed: true };
  if (isStepOfTracker(scene, event)) return [{ ...base, state: "queued" }];
  if (!isDeputable(user, scene, event)) return [];
  if (!SEEN.includes(event.type)) checkPermission(user, scene, event);
  if (state === "queued" || state === "asking") return [{ ...base, state: "queued", claimed }];
  const made = writes.filter((write) => isWriteOf(user, scene, write));
  const own = { ...base, state, notes, changed: changed === true, writes: made };
  if (!remainder || state === "undoing") return [own];
  return [own, { ...base, id: stableId(`${id}/remainder`), state: "queued", claimed, remainder }];
}

/** Stages what may be taken over of a deputy's entry. Throws if it is something that its user has no leave for. */
export function adopt(user: User, scene: Scene, entry: Entry): void {
  const ledger = logOf(scene);
  if (needsGm(entry.event)) return admit(scene, entry.id, user, entry.event);
  // This client may have played a turn while the deputy's record of beginning it was still on its way.
  if (isOpen(entry) && ledger.entries().some((other) => isTurn(other, entry.event))) return;
  // A deputy may carry on a move that a GM began to play, but joins no other card of the GM's.
  const intrudes = ledger
    .entries()
    .some(({ group, deputed, event }) => group === entry.group && !deputed && tokenOf(event) !== tokenOf(entry.event));
  for (const each of adopted(user, scene, intrudes ? { ...entry, group: entry.id } : entry))
    ledger.stage({ ...each, order: ledger.nextOrder });
}
