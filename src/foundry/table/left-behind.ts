import { say } from "../../rules/text";
import { notify, words } from "../words";
import { apply } from "../write/apply";
import { conflictsOf } from "../write/conflicts";
import { hasBooks } from "../write/deputy";
import type { Entry } from "../write/entry";
import { entriesOf, Ledger, ledgerOf, sceneLedger } from "../write/ledger";
import { undoneByFoundry } from "../write/undo";
import { inverse, type Write } from "../write/writes";
import { isWriteOf } from "./adoption";
import type { Sighting } from "./writer";

// Events that a GM's client left in a scene's ledger, where a deputy cannot write. Play goes on from their result, so
// the deputy does its own user's share of them at once, and notes that in its memory for the GM who does the rest.

export type MovedBack = Extract<Sighting, { kind: "moved-back" }>;

/** By the key of an event that was left half done. */
const FINISHED = "finished:";
/** By the key of a move that Foundry took back. */
const MOVED_BACK = "moved-back:";

const halfDone = (scene: Scene): Entry[] =>
  sceneLedger(scene)
    .entries()
    .filter(({ state }) => state === "applying");

/** Which of an entry's writes have been made by deputies. */
function madeOf(scene: Scene, { id, writes = [], made = [] }: Entry): number[] {
  const users = game.users.filter((user) => hasBooks(user) && FINISHED + id in new Ledger(scene, user).memory());
  return writes.flatMap((write, index) =>
    made.includes(index) || users.some((user) => isWriteOf(user, scene, write)) ? index : [],
  );
}

/** One that fails is left to the GM, so that it cannot keep the deputy from all else. */
const tried = new Set<string>();

export async function finishOwnShare(scene: Scene): Promise<void> {
  const ledger = ledgerOf(scene);
  for (const entry of halfDone(scene).filter(({ id }) => !tried.has(id))) {
    tried.add(entry.id);
    const made = madeOf(scene, entry);
    const own = (entry.writes ?? []).filter((write, at) => !made.includes(at) && isWriteOf(game.user, scene, write));
    if (own.length === 0) continue;
    await apply(own);
    ledger.remember({ [FINISHED + entry.id]: true });
  }
}

/** On a GM's client, before it finishes those events. */
export function stageFinishedShares(scene: Scene): void {
  for (const entry of halfDone(scene)) ledgerOf(scene).stage({ ...entry, made: madeOf(scene, entry) });
}

export function storeMovedBack(scene: Scene, key: string, work: MovedBack): void {
  ledgerOf(scene).remember({ [MOVED_BACK + key]: { ...work, from: { ...work.from }, to: { ...work.to } } });
}

/** By key and unchecked. */
export const movesBackIn = (ledger: Ledger): [key: string, work: MovedBack][] =>
  Object.entries(ledger.memory())
    .filter(([name]) => name.startsWith(MOVED_BACK))
    .map(([name, work]) => [name.slice(MOVED_BACK.length), work as unknown as MovedBack]);

/** Foundry has put the token back itself. */
const isShareOf = (user: User, scene: Scene, write: Write): boolean =>
  write.op !== "move" && isWriteOf(user, scene, write);

export async function takeBackOwnShare(scene: Scene, key: string, work: MovedBack): Promise<void> {
  const stored = movesBackIn(ledgerOf(scene)).map(([, { group }]) => group);
  const entries = entriesOf(scene).filter(({ group }) => !stored.includes(group));
  const group = undoneByFoundry(entries, work.token, work.from, work.to);
  if (group === undefined) return;
  const writes = entries.flatMap((entry) => (entry.group === group ? (entry.writes ?? []) : []));
  const back = inverse(writes.filter((write) => isShareOf(game.user, scene, write)));
  const conflicts = conflictsOf(scene, back, false).map(words).join("; ");
  if (conflicts) return notify("warn", say("undo.conflicts", { conflicts }));
  await apply(back);
  storeMovedBack(scene, key, { ...work, group });
  if (back.length < writes.length) notify("info", say("deputy.undoWaits"));
}

/** On a GM's client, before it undoes the rest of that group. */
export function dropShareTakenBack(scene: Scene, user: User, group: string): void {
  const ledger = ledgerOf(scene);
  for (const entry of ledger.entries().filter((each) => each.group === group && each.writes))
    ledger.stage({ ...entry, writes: entry.writes?.filter((write) => !isShareOf(user, scene, write)) });
}
