import { submitEvent } from "../../foundry/network/commands";
import { attempt, notify } from "../../foundry/words";
import { say } from "../../rules/text";
import { mayClash, opponentOf } from "../../rulesets/exalted/clash";
import { systemSetting } from "../system";
import { abilityOf, checkOf } from "./check";
import { questionFor } from "./questions";
import { type AttackModifiers, modifiersByTarget, unapplied } from "./modifiers";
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
function chooseDefense(form: Form, { rollData }: Target, { parts }: AttackModifiers): void {
  const type = rollData.defenseType;
  if (form.unblockableAttack || form.undodgeableAttack || (type !== "parry" && type !== "evasion")) return;
  const other = type === "parry" ? "evasion" : "parry";
  if (rollData[other] + unapplied(parts[other]) > rollData[type] + unapplied(parts[type]))
    Object.assign(rollData, { defenseType: other, defense: rollData[other] });
}

/** When the roller opens. */
export function declare(form: Form, session: Session): void {
  const { actor, switches, token } = session;
  // A roll to rise is no movement, though an NPC makes it with its movement pool.
  if (questionFor(token, form)) switches.delete("movement");
  const rides = switches.has("movement") && characterAt(token)?.has("mounted");
  if (rides && abilityOf(actor, "ride") > abilityOf(actor, form.ability ?? "")) form.ability = "ride";
  for (const modifiers of modifiersByTarget(form, session)) {
    const { who, target } = modifiers;
    chooseDefense(form, target, modifiers);
    if (mayClash(who, who.play.character(target.id))) offer(session, "declare-attack", target);
  }
}

export const unpassedKinds = (form: Form, { actor, switches, passed }: Session): string[] =>
  checkOf(actor, form, switches).kinds.filter((kind) => !passed.has(kind));

export function awaited(form: Form, session: Session) {
  if (session.offers.size) return say("exalted.roller.offered");
  const unsettled = modifiersByTarget(form, session).some(
    ({ clash, targetState }) => clash === "open" && targetState.clashed,
  );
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
  for (const { who, target } of form.rollType === "accuracy" ? modifiersByTarget(form, session) : [])
    if (target.rollData.defenseType === "clash" && !opponentOf(who)) offer(session, "clash", target);
  return true;
}

/**
 * Adds our modifiers to the values that the roller took from one target. Call the result after the step, to restore
 * them.
 */
export function applyModifiers(
  form: Form,
  { parts, defense, hardness, clash, targetState }: AttackModifiers,
): () => void {
  form.defense = defense;
  form.hardness = hardness;
  form.targetSpecificSuccessMod = (form.targetSpecificSuccessMod ?? 0) + unapplied(parts.successes);
  form.targetSpecificDamageMod = (form.targetSpecificDamageMod ?? 0) + unapplied(parts.damage);
  // Charms may ask whether the roll is a clash, but our rules give its winner none of the system's bonuses.
  if (clash) form.isClash = form.rollType === "accuracy";
  // Settling a clash has given both their point of Onslaught.
  const given = clash && targetState.clashed ? 1 : 0;
  form.onslaughtAddition -= given;
  return () => void (form.onslaughtAddition += given);
}

export function afterAccuracy(form: Form, session: Session): void {
  const aimedAt = modifiersByTarget(form, session).filter(
    ({ target }) => target === form.target || form.rollAccuracyOnce,
  );
  if (aimedAt.length === 0) act(session.token, "rolled-attack", {});
  for (const { target, targetState, parts, clash } of aimedAt) {
    Object.assign(targetState, { charge: parts.damage.lines, clashed: clash === "open", owed: clash !== "open" });
    act(session.token, "rolled-attack", { target: target.id, successes: form.diceRollTotal ?? 0 });
  }
}

export function afterResults({ target }: Form, { targetStates }: Session): void {
  const counts = systemSetting("exaltedthird", "calculateOnslaught");
  if (counts) Object.assign(targetStates.get(target?.id ?? "") ?? {}, { owed: false });
}

/**
 * Gives the Onslaught that is still owed. The system does so only at its last step, and a miss is often closed earlier.
 */
export function giveOwedOnslaught(form: Form, { token, targetStates }: Session): void {
  for (const [target, targetState] of isAttack(form) ? targetStates : []) {
    if (targetState.owed) act(token, "add-onslaught", { target });
    targetState.owed = false;
  }
}
