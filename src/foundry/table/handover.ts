import { say, type Text } from "../../rules/text";
import { ourOptions } from "../module";
import { asDocument, flagPath, markSchema, readFlags } from "../stored";
import { notify, reasonOf } from "../words";
import { asUpdate } from "../write/apply";
import { postCard } from "../events/chat-card";
import { booksOf, hasBooks, owns } from "../write/deputy";
import { MOST_KEPT } from "../write/deputy-turns";
import { EventLog, logOf } from "../events/log";
import { enter } from "../events/play";
import { adopt } from "./adoption";
import { movesBackIn, stageFinishedShares, storeMovedBack } from "./left-behind";
import { replied } from "./pending";
import type { Job, Sighting } from "./writer";

/** More than a deputy keeps. */
const MOST_READ = 2 * MOST_KEPT;

/** On a player's client: stores what it saw for a GM's, which is away or joined too late to see it. */
export async function handOver(id: string, work: Sighting): Promise<void> {
  const scene = game.scenes.get(work.scene);
  if (!scene) return;
  if (work.kind === "seen")
    enter(scene, { id, by: game.user.id, event: work.event, group: work.group ?? id, route: work.route });
  else storeMovedBack(scene, id, work);
  await logOf(scene).flush();
}

interface Book {
  readonly user: User;
  readonly ledger: EventLog;
  /** The keys of its memory when it was opened. */
  readonly notes: readonly string[];
}

const isKey = (id: string): boolean => /^[A-Za-z0-9]{16}$/.test(id);

const movesBack = ({ user, ledger }: Book): Job[] =>
  movesBackIn(ledger)
    .slice(0, MOST_READ)
    .filter(([key, { token }]) => isKey(key) && owns(user, ledger.scene.tokens.get(token)))
    .map(([key, work]) => ({ key, by: user, work: { ...work, kind: "moved-back", scene: ledger.scene.id ?? "" } }));

/** Stages one scene's books in the order in which things happened. Returns the groups whose cards need a GM. */
function merge(scene: Scene, books: readonly Book[]): Set<string> {
  const before = logOf(scene).entries();
  const known = new Set(before.map(({ id }) => id));
  const cards = new Set<string>();
  const refusals = new Map<User, Text[]>();
  const all = books.flatMap(({ user, ledger }) =>
    ledger
      .entries()
      .slice(0, MOST_READ)
      .map((entry) => ({ user, entry })),
  );
  for (const { user, entry } of all.sort((a, b) => (a.entry.at ?? 0) - (b.entry.at ?? 0))) {
    // Every deputy saw the same steps of the tracker.
    const what = entry.event.type === "tracker" ? JSON.stringify(entry.event) : entry.id;
    if (!isKey(entry.id) || known.has(entry.id) || known.has(what) || replied.has(entry.id)) continue;
    known.add(entry.id).add(what);
    try {
      adopt(user, scene, entry);
    } catch (error) {
      refusals.set(user, [...(refusals.get(user) ?? []), reasonOf(error)]);
    }
    const secret = entry.subject?.hidden === true || entry.notes?.some(({ gm }) => gm) === true;
    if (secret || before.some(({ group }) => group === entry.group)) cards.add(entry.group);
  }
  for (const [{ name: user }, reasons] of refusals)
    notify("warn", say("deputy.refused", { user, count: reasons.length, reason: reasons[0] ?? "" }));
  return cards;
}

/**
 * The paths in a user's flags of what has been taken over. What could not be read stays, and so does a scene's empty
 * book: its user may be adding to that at this moment.
 */
const spent = (user: User, books: readonly Book[]): string[] =>
  Object.keys(booksOf(user)).flatMap((id) => {
    if (!game.scenes.has(id)) return `deputed.${id}`;
    const book = books.find((each) => each.user === user && each.ledger.scene.id === id);
    if (!book) return [];
    return [
      ...book.ledger.entries().map((entry) => `deputed.${id}.ledger.${entry.id}`),
      ...book.notes.map((key) => `deputed.${id}.memory.${key}`),
    ];
  });

/** Moves what the players' clients did while no GM was online into the scenes' ledgers, where it waits to be played. */
export async function takeOver(run: (job: Job) => Promise<void>): Promise<void> {
  const users = game.users.filter((user) => hasBooks(user) && readFlags(markSchema, user) !== undefined);
  const books = users.flatMap((user) =>
    Object.keys(booksOf(user))
      .flatMap((id) => game.scenes.get(id) ?? [])
      .map((scene) => ({
        user,
        ledger: new EventLog(scene, user),
        notes: Object.keys(booksOf(user)[scene.id]?.memory ?? {}),
      }))
      .filter(({ ledger }) => ledger.usable && logOf(ledger.scene).usable),
  );
  const played = new Set(books.map(({ ledger }) => ledger.scene));
  for (const scene of played) stageFinishedShares(scene);
  for (const job of books.flatMap(movesBack)) await run(job);

  // All is staged before the first write, so that a failure cannot leave a turn that a deputy played unknown.
  const scenes = [...played].map((scene) => {
    const own = books.filter(({ ledger }) => ledger.scene === scene);
    return { scene, cards: merge(scene, own) };
  });
  const clearings = users.map((user) => ({ user, paths: spent(user, books) }));
  for (const { scene, cards } of scenes) {
    await logOf(scene).flush();
    for (const group of cards) await postCard(scene, group);
  }
  for (const { user, paths } of clearings.filter(({ paths }) => paths.length > 0)) {
    const removals = Object.fromEntries(paths.map((path) => [flagPath(path), null]));
    await asDocument(user).update(asUpdate(removals), ourOptions({ written: true }));
  }
}
