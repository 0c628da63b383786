import { undoGroup } from "../../../foundry/network/commands";
import { idle } from "../../../foundry/network/submit";
import { attempt, notify } from "../../../foundry/words";
import { storedEntries } from "../../../foundry/events/entry";
import { say } from "../../../rules/text";

// The scene's log is the history, so it outlives a reload and knows what was undone from a card.

const GESTURES = ["place", "erase", "skill"];

/** Events that later changes keep from being undone. They are skipped, so that older events can still be reached. */
const blocked = new Set<string>();
let queue: Promise<unknown> = Promise.resolve();

async function stepBack(scene: Scene): Promise<void> {
  await idle();
  const last = storedEntries(scene)
    .filter(({ id, group, by, event }) => id === group && by === game.user.id && GESTURES.includes(event.type))
    .findLast(({ group, state, changed }) => state !== "undone" && changed !== false && !blocked.has(group));
  if (!last) return notify("info", say("palette.nothingToUndo"));
  const { refused } = await undoGroup(scene, last.group);
  if (refused === undefined) return;
  blocked.add(last.group);
  notify("warn", say("palette.undoRefused", { reason: refused }));
}

/** Reverses this user's last stroke, drop or skill on the viewed scene, with all that came of it. */
export function undoLast(): void {
  const { scene } = canvas;
  if (!scene) return;
  const step = queue.then(() => stepBack(scene));
  attempt(step);
  queue = step.catch(() => undefined);
}
