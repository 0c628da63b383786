import { stableId } from "../../rules/entries";
import type { GameEvent } from "../../rules/events";
import type { Json } from "../../rules/ids";
import { accepts, type Choice } from "../../rules/questions";
import { isIdle, type Outcome, resolve, type Result, type Settled } from "../../rules/resolve";
import { say, type Text } from "../../rules/text";
import { battlefieldOf } from "../read/battlefield";
import { setting } from "../settings";
import { apply } from "./apply";
import { postCard } from "./cards";
import { type Entry, ledgerOf } from "./ledger";
import { memoryPaths, plan } from "./plan";
import { keeperOf, standingAnswers } from "./standing";
import { inverse } from "./writes";

/** How an event ended. One that waits for an answer has not. */
export type Ending = { readonly result: Result } | { readonly refused: Text; readonly result?: Result };

export const tokenOf = (event: GameEvent): string | undefined => ("token" in event ? event.token : undefined);

export function enter(scene: Scene, entry: Pick<Entry, "id" | "group" | "event" | "by" | "route" | "question">): void {
  const ledger = ledgerOf(scene);
  const token = scene.tokens.get(tokenOf(entry.event) ?? "");
  ledger.stage({
    ...entry,
    scene: scene.id ?? "",
    order: (ledger.entries().at(-1)?.order ?? 0) + 1,
    state: entry.question ? "asking" : "queued",
    ...(token && { subject: { name: token.name, hidden: token.hidden } }),
  });
}

function standing(scene: Scene, choice: Choice): string | undefined {
  const answer = standingAnswers(keeperOf(scene, choice))[choice.topic];
  return accepts(choice, answer) ? answer : undefined;
}

/** Runs the rules until they are done, or ask something that only a person can answer. */
async function consult(scene: Scene, { event, answers: given = {} }: Entry): Promise<Outcome> {
  let answers = given;
  for (;;) {
    const outcome = resolve(event, battlefieldOf(scene), answers);
    if (outcome.kind !== "question") return outcome;
    const { question } = outcome;
    const answer: Json | undefined =
      "dice" in question ? (await new Roll(question.dice).evaluate()).total : standing(scene, question);
    if (answer === undefined) return outcome;
    answers = { ...outcome.answers, [question.key]: answer };
  }
}

/** Makes an entry's writes, which the ledger already holds. If one fails, all are taken back. */
export async function carryOut(scene: Scene, entry: Entry): Promise<void> {
  const ledger = ledgerOf(scene);
  try {
    await apply(entry.writes ?? []);
  } catch (error) {
    // Should taking back fail too, the ledger keeps it as unfinished, and it is tried again.
    ledger.stage({ ...entry, state: "undoing", notes: [] });
    await apply(inverse(entry.writes ?? []));
    if (entry.event.type !== "tracker") ledger.stageMemory(entry.memory?.before ?? {});
    ledger.drop(entry.id);
    throw error;
  }
  ledger.stage({ ...entry, state: "done" });
  if (entry.notes?.length) await postCard(scene, entry.group);
}

async function commit(scene: Scene, entry: Entry, { changes, notes, sequels, result }: Settled): Promise<void> {
  const ledger = ledgerOf(scene);
  const writes = await plan(scene, changes, entry.id);
  const remembered = ledger.memory();
  const before = memoryPaths(Object.fromEntries(Object.keys(changes.memory).map((key) => [key, remembered[key]])));
  const memory = { before, after: memoryPaths(changes.memory) };
  const { answers: _answers, question: _question, ...rest } = entry;
  const changed = writes.length > 0 || Object.keys(before).length > 0 || entry.route !== undefined;
  const planned: Entry = {
    ...rest,
    changed,
    state: writes.length || notes.length ? "applying" : "done",
    writes,
    memory,
    notes,
    result,
  };
  ledger.stage(planned);
  ledger.stageMemory(memory.after);
  // While automation is paused the turn clock keeps up with the tracker, but nothing comes of it.
  const followed = entry.event.type === "tracker" && setting("paused") ? [] : sequels;
  for (const [index, event] of followed.entries()) {
    enter(scene, { id: stableId(`${entry.id}/${index}`), group: entry.group, by: entry.by, event });
  }
  if (planned.state === "done") return;
  try {
    await ledger.flush();
  } catch (error) {
    ledger.stageMemory(before);
    for (const index of followed.keys()) ledger.drop(stableId(`${entry.id}/${index}`));
    ledger.drop(entry.id);
    throw error;
  }
  await carryOut(scene, planned);
}

/** Takes a queued event as far as it can go. */
export async function play(scene: Scene, entry: Entry): Promise<Ending | undefined> {
  const ledger = ledgerOf(scene);
  ledger.drop(entry.id);
  // Our own bookkeeping is not for others to cancel, and an event that was let through once is not offered again.
  const offered = !entry.answers && entry.event.type !== "tracker" && entry.event.type !== "look";
  if (offered && !Hooks.call("livingTerrain.preEvent", structuredClone(entry.event), scene))
    return { refused: say("refusal.cancelled") };
  const outcome = await consult(scene, entry);
  if (outcome.kind === "refused") return { refused: outcome.reason, result: { overridable: true } };
  if (outcome.kind === "question") {
    ledger.stage({
      ...entry,
      state: "asking",
      answers: outcome.answers,
      question: outcome.question as Entry["question"] & object,
    });
    return undefined;
  }
  if (!isIdle(outcome)) await commit(scene, entry, outcome);
  return { result: outcome.result };
}
