import { stableId } from "../../rules/entries";
import { say } from "../../rules/text";
import { notify, words } from "../words";
import { apply } from "../write/apply";
import { conflictsOf } from "../events/conflicts";
import { fallsToMe, hasBooks, isDeputable } from "../write/deputy";
import { type Entry, isOpen, isTurn } from "../events/entry";
import { entriesOf, EventLog, logOf, sceneLedger } from "../events/log";
import { enter } from "../events/play";
import { undoneByFoundry } from "../events/undo";
import { inverse, type Write } from "../write/writes";
import { isWriteOf } from "./adoption";
import type { Sighting } from "./writer";

// Events that a GM's client left in a scene's ledger, where a deputy cannot write. Play goes on from their result, so
// the deputy does its own user's share of them at once, and notes that in its memory for the GM who does the rest.

export type MovedBack = Extract<Sighting, { kind: "moved-back" }>;

/** By the key of an event that was left half done, or of a turn that was left unplayed. */
const FINISHED = "finished:";
/** By the key of an event that was left half undone. */
const REVERSED = "reversed:";
/** By the key of a move that Foundry took back. */
const MOVED_BACK = "moved-back:";

const leftAs = (scene: Scene, state: Entry["state"]): Entry[] =>
  sceneLedger(scene)
    .entries()
    .filter((entry) => entry.state === state);

const turnsLeft = (scene: Scene): Entry[] =>
  leftAs(scene, "queued").filter(({ event, remainder }) => "turn" in event && !remainder);

/** The deputies that have done their share of something. */
const doersOf = (scene: Scene, note: string): User[] =>
  game.users.filter((user) => hasBooks(user) && note in new EventLog(scene, user).memory());

const isWriteOfAny = (users: readonly User[], scene: Scene, write: Write): boolean =>
  users.some((user) => isWriteOf(user, scene, write));

/** Which of an entry's writes have been made by deputies. */
function madeOf(scene: Scene, { id, writes = [], made = [] }: Entry): number[] {
  const users = doersOf(scene, FINISHED + id);
  return writes.flatMap((write, index) => (made.includes(index) || isWriteOfAny(users, scene, write) ? index : []));
}

/** An entry's writes that no deputy has taken back. */
function unreversed(scene: Scene, { id, writes = [] }: Entry): Write[] {
  const users = doersOf(scene, REVERSED + id);
  return writes.filter((write) => !isWriteOfAny(users, scene, write));
}

const isTaken = (scene: Scene, { id, event }: Entry): boolean =>
  doersOf(scene, FINISHED + id).some((user) => isDeputable(user, scene, event));

/** One that fails is left to the GM, so that it cannot keep the deputy from all else. */
const tried = new Set<string>();

async function makeOwn(scene: Scene, note: string, writes: readonly Write[]): Promise<void> {
  const own = writes.filter((write) => isWriteOf(game.user, scene, write));
  if (tried.has(note) || own.length === 0) return;
  tried.add(note);
  await apply(own);
  logOf(scene).remember({ [note]: true });
}

/** A GM's client may have taken over or played what a deputy had not finished, and closed before clearing it away. */
function dropSuperseded(scene: Scene): void {
  const ledger = logOf(scene);
  const memory = ledger.memory();
  const scenes = sceneLedger(scene)
    .entries()
    .filter(({ id, state }) => state !== "queued" || !(FINISHED + id in memory));
  for (const { id, event } of ledger.entries().filter((entry) => isOpen(entry) && entry.state !== "undoing"))
    if (scenes.some((other) => other.id === id || isTurn(other, event))) ledger.drop(id);
}

export async function finishOwnShare(scene: Scene): Promise<void> {
  dropSuperseded(scene);
  for (const entry of leftAs(scene, "undoing").toReversed())
    await makeOwn(scene, REVERSED + entry.id, inverse(unreversed(scene, entry)));
  for (const entry of leftAs(scene, "applying")) {
    const made = madeOf(scene, entry);
    const due = (entry.writes ?? []).filter((_, index) => !made.includes(index));
    await makeOwn(scene, FINISHED + entry.id, due);
  }
  const ledger = logOf(scene);
  for (const entry of turnsLeft(scene)) {
    const { event } = entry;
    if (!fallsToMe(scene, event) || FINISHED + entry.id in ledger.memory() || isTaken(scene, entry)) continue;
    const id = stableId(`${entry.id}/deputy`);
    enter(scene, { id, group: id, by: game.user.id, event });
    ledger.remember({ [FINISHED + entry.id]: true });
  }
}

/** On a GM's client, before it finishes those events. */
export function stageFinishedShares(scene: Scene): void {
  const ledger = logOf(scene);
  for (const entry of leftAs(scene, "applying")) ledger.stage({ ...entry, made: madeOf(scene, entry) });
  for (const entry of leftAs(scene, "undoing")) ledger.stage({ ...entry, writes: unreversed(scene, entry) });
  for (const entry of turnsLeft(scene)) if (isTaken(scene, entry)) ledger.drop(entry.id);
}

export function storeMovedBack(scene: Scene, key: string, work: MovedBack): void {
  logOf(scene).remember({ [MOVED_BACK + key]: { ...work, from: { ...work.from }, to: { ...work.to } } });
}

/** By key and unchecked. */
export const movesBackIn = (ledger: EventLog): [key: string, work: MovedBack][] =>
  Object.entries(ledger.memory())
    .filter(([name]) => name.startsWith(MOVED_BACK))
    .map(([name, work]) => [name.slice(MOVED_BACK.length), work as unknown as MovedBack]);

/** Foundry has put the token back itself. */
const isShareOf = (user: User, scene: Scene, write: Write): boolean =>
  write.op !== "move" && isWriteOf(user, scene, write);

/** Takes back a move that a GM's client played, or began to. Says whether nothing stood in the way. */
export async function takeBackOwnShare(scene: Scene, key: string, work: MovedBack): Promise<boolean> {
  const stored = movesBackIn(logOf(scene)).map(([, { group }]) => group);
  const entries = entriesOf(scene).filter(({ group }) => !stored.includes(group));
  const group = undoneByFoundry(entries, work.token, work.from, work.to);
  if (
    !sceneLedger(scene)
      .entries()
      .some((entry) => entry.group === group) ||
    group === undefined
  )
    return true;
  const stretches = entries.filter((entry) => entry.group === group).map(({ writes = [] }) => writes);
  const back = stretches
    .toReversed()
    .map((writes) => inverse(writes.filter((write) => isShareOf(game.user, scene, write))));
  const conflicts = conflictsOf(scene, back.flat(), false).map(words).join("; ");
  if (conflicts) {
    notify("warn", say("undo.conflicts", { conflicts }));
    return false;
  }
  // One by one, since each finds what the one before has left.
  for (const writes of back) await apply(writes);
  dropShareTakenBack(scene, game.user, group);
  storeMovedBack(scene, key, { ...work, group });
  if (back.flat().length < stretches.flat().length) notify("info", say("deputy.undoWaits"));
  return true;
}

/** Before the rest of that group is undone. */
export function dropShareTakenBack(scene: Scene, user: User, group: string): void {
  const ledger = logOf(scene);
  for (const entry of ledger.entries().filter((each) => each.group === group && each.writes))
    ledger.stage({ ...entry, writes: entry.writes?.filter((write) => !isShareOf(user, scene, write)) });
}
