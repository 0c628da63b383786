import * as v from "valibot";
import { answerQuestion, submitAndNotify } from "../../foundry/network/commands";
import { hasGm, observe } from "../../foundry/network/submit";
import { reportUnknownDialog } from "../../foundry/network/warnings";
import { concernsUs } from "../../foundry/read/movers";
import { attempt } from "../../foundry/words";
import { stableId } from "../../rules/entries";
import type { PendingCheck } from "./pending-check";
import { defilementOf } from "./questions";
import { isAutomated, leaderOf, rollerOf } from "./rollers";
import type { SystemRoll } from "./system";

// The system posts a new message at every step of a roll, and again when strife is taken or a step is redone.
// Only the roll's own `l5r5e` data is carried through them all, so the module's stamp goes there.

const stampSchema = v.object({
  id: v.string(),
  scene: v.string(),
  token: v.string(),
  critical: v.boolean(),
  /** The log entry whose question this roll answers. */
  answers: v.nullable(v.string()),
  /** How often it has been posted as finished. */
  endings: v.number(),
});
type Stamp = v.InferOutput<typeof stampSchema>;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const finishedSchema = v.object({ difficulty: v.number(), summary: v.object({ strife: count, totalSuccess: count }) });

/** By actor: the check whose picker is rolling now. */
const rolling = new Map<string | undefined, PendingCheck>();

export async function whileRolling(check: PendingCheck, roll: () => Promise<unknown>): Promise<unknown> {
  const actor = check.picker._actor?.uuid;
  rolling.set(actor, check);
  try {
    return await roll();
  } finally {
    rolling.delete(actor);
  }
}

function newStamp(actor: Actor | null | undefined): Stamp | undefined {
  const check = rolling.get(actor?.uuid);
  const token = check?.token ?? rollerOf(actor);
  if (!token?.id || !token.parent?.id) return undefined;
  const { critical = false, defilement } = check?.facts ?? {};
  const answers = (defilement ? defilementOf(token)?.entry.id : undefined) ?? null;
  return { id: foundry.utils.randomID(), scene: token.parent.id, token: token.id, critical, answers, endings: 0 };
}

export function stampRolls(prototype: SystemRoll): void {
  const { toMessage } = prototype;
  prototype.toMessage = function (...options) {
    const data = this.l5r5e;
    const stamp = v.is(stampSchema, data?.livingTerrain) ? data.livingTerrain : newStamp(data?.actor);
    if (data && stamp) data.livingTerrain = { ...stamp, endings: stamp.endings + (data.rnkEnded ? 1 : 0) };
    return toMessage.apply(this, options);
  };
}

const mayRollFor = (user: User, token: TokenDocument): boolean =>
  [token, leaderOf(token)].some((document) => document?.testUserPermission(user, "OWNER"));

/** On every client. Two dialogs can each end one roll for the first time, so its id is also the event's key. */
export function onMessage(message: ChatMessage, _options: unknown, userId: string): void {
  const data = (message.rolls[0] as Partial<SystemRoll> | undefined)?.l5r5e;
  const stamp = data?.livingTerrain;
  if (!data?.rnkEnded || !v.is(stampSchema, stamp) || stamp.endings !== 1 || !isAutomated()) return;
  const [user, token] = [game.users.get(userId), game.scenes.get(stamp.scene)?.tokens.get(stamp.token)];
  if (!user || !token || !mayRollFor(user, token)) return;
  const finished = v.safeParse(finishedSchema, data);
  if (!finished.success) return reportUnknownDialog();
  const { summary, difficulty } = finished.output;

  if (token.parent && concernsUs(token)) {
    const fields = { strife: summary.strife, critical: stamp.critical };
    const event = { type: "resolve" as const, token: stamp.token, ruleset: "l5r", fields, target: null };
    if (hasGm()) observe(token.parent, event, { key: stableId(`roll/${stamp.id}`), by: user });
    else if (user.isSelf) submitAndNotify(token.parent, event);
  }
  const open = user.isSelf ? defilementOf(token) : undefined;
  if (open?.entry.id === stamp.answers)
    attempt(answerQuestion(open, summary.totalSuccess >= difficulty ? "pass" : "fail"));
}
