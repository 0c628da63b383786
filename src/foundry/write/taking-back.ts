import { BadInput, say, type Text } from "../../rules/text";
import { systemAdapter } from "../system-adapter";
import { notify, reasonOf, words } from "../words";
import { apply } from "./apply";
import { postCard } from "../events/chat-card";
import type { Entry } from "../events/entry";
import { logOf } from "../events/log";
import { stepBack } from "./memory-step";
import { inverse } from "./writes";

/** All else on a scene waits for what is half taken back, so after this long it is left as it is and the GM is told. */
const PATIENCE_MS = 30_000;

/** By group: when taking it back first failed. */
const stuckSince = new Map<string | undefined, number>();

/** The turn clock goes back only with the tracker; otherwise the next turn would be played twice. */
function trackerIsBack({ event }: Entry): boolean {
  if (event.type !== "tracker") return true;
  const combat = game.combats.get(event.combat);
  const acting = combat && systemAdapter().acting(combat);
  return (combat?.round ?? 0) !== event.round || (acting?.id ?? null) !== (event.acting?.combatant ?? null);
}

function markUndone(scene: Scene, entry: Entry): void {
  const ledger = logOf(scene);
  if (entry.memory && trackerIsBack(entry)) ledger.remember(stepBack(ledger.memory(), entry.memory));
  const { writes: _writes, memory: _memory, remainder: _remainder, ...record } = entry;
  ledger.stage({ ...record, state: "undone" });
}

/** Whether an entry was still waiting when its group was undone. */
export const isUnplayed = ({ changed }: Entry): boolean => changed === undefined;

function restore(scene: Scene, { undoKey: _undoKey, writes, ...entry }: Entry): void {
  logOf(scene).stage(isUnplayed(entry) ? { ...entry, state: "queued" } : { ...entry, writes, state: "done" });
}

/** Makes again what an undo had taken back before it failed. Says whether that worked. */
async function madeAgain(entries: readonly Entry[]): Promise<boolean> {
  try {
    for (const { writes = [] } of entries) await apply(writes);
    return true;
  } catch {
    return false;
  }
}

/** Throws while it is worth trying again. */
async function giveUp(scene: Scene, entries: readonly Entry[], error: unknown): Promise<Text> {
  const since = stuckSince.get(entries[0]?.group) ?? Date.now();
  stuckSince.set(entries[0]?.group, since);
  if (!(error instanceof BadInput) && Date.now() - since < PATIENCE_MS) throw error;
  // If even this fails the server is away, and will take the other writes too once it is back.
  for (const entry of entries) logOf(scene).stage(entry);
  await logOf(scene).flush();
  const touched = entries.flatMap(({ writes = [] }) => writes.flatMap(({ about }) => about ?? []));
  const what = [...new Set(touched.map(words))].join("; ");
  return say("undo.halfDone", { scene: scene.name, what, reason: reasonOf(error) });
}

/**
 * Takes back the entries of one group that the ledger holds as being undone, whole or not at all. Resolves to the
 * reason if it did not, and throws if it has to be tried again.
 */
export async function takeBack(scene: Scene, entries: readonly Entry[]): Promise<Text | undefined> {
  const requested = entries.some(({ undoKey }) => undoKey !== undefined);
  let failure: Text | undefined;
  for (const [index, { writes = [] }] of [...entries.entries()].reverse()) {
    try {
      await apply(inverse(writes));
    } catch (error) {
      const whole = requested && (await madeAgain(entries.slice(index)));
      failure = whole ? reasonOf(error) : await giveUp(scene, entries, error);
      if (!requested) notify("error", failure);
      break;
    }
  }
  stuckSince.delete(entries[0]?.group);
  for (const entry of entries.toReversed()) (failure === undefined ? markUndone : restore)(scene, entry);
  if (failure === undefined && entries[0]) await postCard(scene, entries[0].group);
  return failure;
}
