import { stableId } from "../../rules/entries";
import type { GameEvent } from "../../rules/events";
import type { Json } from "../../rules/ids";
import { accepts, type Answers, type Choice, type Question, unaskedOf } from "../../rules/questions";
import { isIdle, type Outcome, resolve, type Result, type Settled } from "../../rules/resolve";
import { say, type Text } from "../../rules/text";
import { systemAdapter } from "../system-adapter";
import { battlefieldOf } from "../read/battlefield";
import { setting } from "../settings";
import { notify } from "../words";
import { apply } from "../write/apply";
import { postCard } from "./chat-card";
import { isDeputy, isGmsAgain, mayAnswer } from "../write/deputy";
import { type Entry, isTurn, tokenOf } from "./entry";
import { logOf, timeOfEntry } from "./log";
import { stepBack, stepOf } from "../write/memory-step";
import { plan } from "../write/plan";
import { keeperOf, savedAnswers } from "./saved-answers";
import { inverse } from "../write/writes";

/** How an event ended. One that waits for an answer has not. */
export type Ending = { readonly result: Result } | { readonly refused: Text; readonly result?: Result };

export function enter(scene: Scene, entry: Pick<Entry, "id" | "group" | "event" | "by" | "route" | "question">): void {
  const ledger = logOf(scene);
  const token = scene.tokens.get(tokenOf(entry.event) ?? "");
  ledger.stage({
    ...entry,
    scene: scene.id ?? "",
    order: ledger.nextOrder,
    ...(isDeputy() && { at: timeOfEntry(scene) }),
    state: entry.question ? "asking" : "queued",
    ...(token && { subject: { name: token.name, hidden: token.hidden } }),
  });
}

function standing(scene: Scene, choice: Choice): string | undefined {
  const answer = savedAnswers(keeperOf(scene, choice))[choice.topic]?.answer;
  return accepts(choice, answer) && choice.test === undefined && !systemAdapter().rolls?.(choice) ? answer : undefined;
}

const sharing = () => import("../write/deputy-share");

/** A player's own choices stand. What they claim to have been answered by others is asked again. */
function claim(scene: Scene, { claimed, by }: Entry, question: Question): Json | undefined {
  const [answer, user] = [claimed?.[question.key], game.users.get(by)];
  if ("dice" in question) return undefined;
  return user && mayAnswer(user, scene, question) && accepts(question, answer) ? answer : undefined;
}

const unasked = async (scene: Scene, question: Question): Promise<Json | undefined> =>
  "dice" in question ? (await new Roll(question.dice).evaluate()).total : standing(scene, question);

/** Runs the rules until they are done, or ask something that only a person can answer. */
async function consult(scene: Scene, entry: Entry): Promise<{ outcome: Outcome; answers: Answers }> {
  let answers = { ...unaskedOf(entry.claimed ?? {}), ...entry.answers };
  // A question about terrain alone is the GM's, with the remainder. Until then a deputy supposes its default.
  const supposed: Record<string, Json> = {};
  const fieldFor = isDeputy() || entry.remainder ? (await sharing()).fieldFor : battlefieldOf;
  for (;;) {
    const outcome = resolve(entry.event, fieldFor(scene, entry), { ...answers, ...supposed });
    if (outcome.kind !== "question") return { outcome, answers };
    const { question } = outcome;
    answers = Object.fromEntries(Object.entries(outcome.answers).filter(([key]) => !(key in supposed)));
    const answer = claim(scene, entry, question) ?? (await unasked(scene, question));
    if (answer !== undefined) answers = { ...answers, [question.key]: answer };
    else if (isDeputy() && "token" in question && question.token === null) supposed[question.key] = question.fallback;
    else return { outcome, answers };
  }
}

/** Makes an entry's writes, which the ledger already holds. If one fails, all are taken back. */
export async function carryOut(scene: Scene, entry: Entry, fresh = false): Promise<void> {
  const ledger = logOf(scene);
  try {
    await apply(
      (entry.writes ?? []).filter((_, index) => !entry.made?.includes(index)),
      fresh,
    );
  } catch (error) {
    withdraw(scene, entry);
    // Should taking back fail too, the ledger keeps it as unfinished, and it is tried again.
    ledger.stage({ ...entry, state: "undoing", notes: [], changed: false });
    await apply(inverse(entry.writes ?? []));
    ledger.drop(entry.id);
    throw error;
  }
  if (entry.notes?.length) await postCard(scene, entry.group);
  ledger.stage({ ...entry, state: "done" });
}

/** A deputy and a GM's client follow the same step of the tracker, each with follow-ups of its own. */
const followUpId = ({ id }: Entry, index: number): string => stableId(`${id}/${index}${isDeputy() ? "/deputy" : ""}`);

/** Takes an entry that came to nothing out of the ledger, with its memory and its follow-ups. */
function withdraw(scene: Scene, entry: Entry): void {
  const ledger = logOf(scene);
  const ids = new Set(ledger.entries().map(({ id }) => id));
  if (entry.memory) ledger.remember(stepBack(ledger.memory(), entry.memory));
  ledger.drop(entry.id);
  for (let index = 0; ids.has(followUpId(entry, index)); index++) ledger.drop(followUpId(entry, index));
}

/** Whether a turn is still to be played. While automation is paused the turn clock keeps up, but nothing comes of it. */
function isDue(scene: Scene, { event }: Entry, followUp: GameEvent): boolean {
  if (event.type !== "tracker") return true;
  const deputed = (other: Entry) => other.deputed && isTurn(other, followUp);
  return !setting("paused") && !logOf(scene).entries().some(deputed);
}

async function commit(scene: Scene, entry: Entry, { changes, notes: told, followUps, result }: Settled): Promise<void> {
  const ledger = logOf(scene);
  const { writes, notes: added } = await plan(scene, changes, entry.id);
  const notes = [...told, ...added];
  const memory = stepOf(ledger.memory(), changes.memory);
  const changed = writes.length > 0 || Object.keys(changes.memory).length > 0 || entry.route !== undefined;
  const state = writes.length || notes.length ? "applying" : "done";
  const planned: Entry = { ...entry, state, changed, writes, memory, notes, result };
  ledger.stage(planned);
  ledger.remember(changes.memory);
  for (const [index, event] of followUps.filter((followUp) => isDue(scene, entry, followUp)).entries()) {
    enter(scene, { id: followUpId(entry, index), group: entry.group, by: entry.by, event });
  }
  if (state === "done") return;
  await ledger.flush().catch((error: unknown) => {
    withdraw(scene, planned);
    throw error;
  });
  if (!isGmsAgain(planned.event)) await carryOut(scene, planned, true);
}

/** Takes a queued event as far as it can go. */
export async function play(scene: Scene, entry: Entry): Promise<Ending | undefined> {
  const ledger = logOf(scene);
  const { answers: given, claimed, question: _question, remainder, ...bare } = entry;
  const { event } = entry;
  // Our own bookkeeping is not for others to cancel, and an event that was let through once is not offered again.
  const offered = !given && !claimed && event.type !== "tracker" && event.type !== "look";
  const cancelled = offered && !Hooks.call("livingTerrain.preEvent", structuredClone(event), scene);
  const consulted = await (cancelled ? Promise.resolve(undefined) : consult(scene, entry)).finally(() =>
    ledger.drop(entry.id),
  );
  if (!consulted) return { refused: say("refusal.cancelled") };
  const { outcome, answers } = consulted;
  if (outcome.kind === "refused") return { refused: outcome.reason, result: { overridable: true } };
  if (outcome.kind === "question") {
    const question = outcome.question as NonNullable<Entry["question"]>;
    ledger.stage({ ...entry, state: "asking", answers, question });
    if (!mayAnswer(game.user, scene, question)) notify("info", say("deputy.questionWaits"));
    return undefined;
  }
  if (isDeputy()) {
    const share = (await sharing()).deputyShare(scene, entry, outcome);
    // A turn is recorded even if nothing came of it, so that the GM's client does not play it again.
    if (!isIdle(share) || "turn" in event)
      await commit(scene, { ...bare, ...(share.remainder && { answers, remainder: share.remainder }) }, share);
  } else if (!isIdle(outcome))
    await commit(scene, bare, entry.deputed ? (await sharing()).gmShare(scene, entry, outcome) : outcome);
  return { result: outcome.result };
}
