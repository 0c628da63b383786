import { submitEvent } from "../../foundry/network/commands";
import { attempt, notify } from "../../foundry/words";
import { say } from "../../rules/text";
import { mayClash, opponentOf } from "../../rulesets/exalted/clash";
import { systemSetting } from "../system";
import { abilityOf, checkOf } from "./check";
import { questionFor } from "./questions";
import { type Reckoning, reckonAll, rest } from "./reckoning";
import { mayTry } from "./refusals";
import { act, actionOf, characterAt } from "./rules";
import type { Session } from "./session";
import { type Form, isAttack, type Target } from "./shapes";

// What the module does at each step of a roll.

function offer({ token, offers }: Session, action: string, target: Target): void {
  if (!token.parent) return;
  const asked = submitEvent(token.parent, actionOf(token, action, { target: target.id }));
  offers.add(asked);
  attempt(asked.finally(() => offers.delete(asked)));
}

/** The system chose the higher Defense before our modifiers. */
function chooseDefense(form: Form, { rollData }: Target, { parts }: Reckoning): void {
  const type = rollData.defenseType;
  if (form.unblockableAttack || form.undodgeableAttack || (type !== "parry" && type !== "evasion")) return;
  const other = type === "parry" ? "evasion" : "parry";
  if (rollData[other] + rest(parts[other]) > rollData[type] + rest(parts[type]))
    Object.assign(rollData, { defenseType: other, defense: rollData[other] });
}

/** When the roller opens. */
export function declare(form: Form, session: Session): void {
  const { actor, switches, token } = session;
  // A roll to rise is no movement, though an NPC makes it with its movement pool.
  if (questionFor(token, form)) switches.delete("movement");
  const rides = switches.has("movement") && characterAt(token)?.has("mounted");
  if (rides && abilityOf(actor, "ride") > abilityOf(actor, form.ability ?? "")) form.ability = "ride";
  for (const reckoning of reckonAll(form, session)) {
    const { who, target } = reckoning;
    chooseDefense(form, target, reckoning);
    if (mayClash(who, who.play.character(target.id))) offer(session, "declare-attack", target);
  }
}

export const unpassedKinds = (form: Form, { actor, switches, passed }: Session): string[] =>
  checkOf(actor, form, switches).kinds.filter((kind) => !passed.has(kind));

export function awaited(form: Form, session: Session) {
  if (session.offers.size) return say("exalted.roller.offered");
  const unsettled = reckonAll(form, session).some(({ clash, engagement }) => clash === "open" && engagement.clashed);
  return unsettled ? say("exalted.roller.unsettled") : undefined;
}

/** Whether the next step may be rolled. If not, the user has been told why. */
export function mayRoll(form: Form, session: Session): boolean {
  const wait = awaited(form, session);
  if (wait) notify("info", wait);
  const kinds = unpassedKinds(form, session);
  if (wait || !mayTry(session.token, kinds)) return false;
  for (const kind of kinds) session.passed.add(kind);
  // Choosing Clash in the roller starts one by hand.
  for (const { who, target } of form.rollType === "accuracy" ? reckonAll(form, session) : [])
    if (target.rollData.defenseType === "clash" && !opponentOf(who)) offer(session, "clash", target);
  return true;
}

/** Adds our share to what the roller has just taken from one target. The result takes back what would outlast the step. */
export function aim(form: Form, { parts, defense, hardness, clash, engagement }: Reckoning): () => void {
  form.defense = defense;
  form.hardness = hardness;
  form.targetSpecificSuccessMod = (form.targetSpecificSuccessMod ?? 0) + rest(parts.successes);
  form.targetSpecificDamageMod = (form.targetSpecificDamageMod ?? 0) + rest(parts.damage);
  // Charms may ask whether the roll is a clash, but our rules give its winner none of the system's bonuses.
  if (clash) form.isClash = form.rollType === "accuracy";
  // Settling a clash has given both their point of Onslaught.
  const given = clash && engagement.clashed ? 1 : 0;
  form.onslaughtAddition -= given;
  return () => void (form.onslaughtAddition += given);
}

export function afterAccuracy(form: Form, session: Session): void {
  const aimedAt = reckonAll(form, session).filter(({ target }) => target === form.target || form.rollAccuracyOnce);
  if (aimedAt.length === 0) act(session.token, "rolled-attack", {});
  for (const { target, engagement, parts, clash } of aimedAt) {
    Object.assign(engagement, { charge: parts.damage.lines, clashed: clash === "open", owed: clash !== "open" });
    act(session.token, "rolled-attack", { target: target.id, successes: form.diceRollTotal ?? 0 });
  }
}

export function afterResults({ target }: Form, { engagements }: Session): void {
  const counts = systemSetting("exaltedthird", "calculateOnslaught");
  if (counts) Object.assign(engagements.get(target?.id ?? "") ?? {}, { owed: false });
}

/** The system gives Onslaught only at its last step, if at all; a miss is often closed before that. */
export function leave(form: Form, { token, engagements }: Session): void {
  for (const [target, engagement] of isAttack(form) ? engagements : []) {
    if (engagement.owed) act(token, "add-onslaught", { target });
    engagement.owed = false;
  }
}
