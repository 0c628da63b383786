import { snapshot } from "./expectations";
import type { Outcome } from "./outcome";
import type { ScenarioContext } from "./context";
import { found } from "./table";

function runningCombat(context: ScenarioContext): Combat {
  const { combat } = context.gm();
  if (!combat) throw new Error("there is no combat");
  return combat;
}

const actingIn = (context: ScenarioContext, combat: Combat) =>
  context.nameOf(found(combat.combatant?.tokenId, "the acting combatant"));

/** The order of the tracker changes with initiative, so a turn is found by its token each time. */
async function moveTracker(context: ScenarioContext, round: number, name: string, direction: 1 | -1): Promise<void> {
  const combat = runningCombat(context);
  const id = context.idOf(name);
  const turn = combat.turns.findIndex(({ tokenId }) => tokenId === id);
  if (turn < 0) throw new Error(`${name} is not in the combat`);
  if (round !== combat.round || turn !== combat.turn)
    await context.script.run(combat.update({ round, turn }, { direction }));
}

export async function beginTurn(context: ScenarioContext, name: string): Promise<void> {
  const { round } = runningCombat(context);
  const newRound = round === 0 || context.acted.has(name);
  context.acted = new Set(newRound ? [name] : [...context.acted, name]);
  await moveTracker(context, newRound ? round + 1 : round, name, 1);
}

/** Begins a number of turns of the named token, or else of the token that is acting. */
export async function takeTurns(context: ScenarioContext, turns: number, name?: string): Promise<Outcome> {
  const combat = runningCombat(context);
  const before = { round: combat.round, acting: actingIn(context, combat), acted: context.acted };
  for (let turn = 0; turn < turns; turn++) await beginTurn(context, name ?? before.acting);
  const rewindFirst = () => {
    context.acted = before.acted;
    return moveTracker(context, before.round, before.acting, -1);
  };
  return turns ? { rewindFirst } : {};
}

/** Where Foundry's own Previous Turn goes. A game system's may go elsewhere, such as to a round with nobody acting. */
function turnBefore({ round, turn, turns }: Combat): { round: number; turn: number | null } {
  if (turn) return { round, turn: turn - 1 };
  return { round: round - 1, turn: round > 1 ? turns.length - 1 : null };
}

export async function replay(context: ScenarioContext): Promise<Outcome> {
  const combat = runningCombat(context);
  const state = () => [`round ${String(combat.round)}, turn of ${actingIn(context, combat)}`, ...snapshot(context)];
  const before = state();
  const [round, acting] = [combat.round, actingIn(context, combat)];
  await context.script.run(combat.update(turnBefore(combat), { direction: -1 }));
  await moveTracker(context, round, acting, 1);
  const after = state();
  const only = (these: string[], those: string[]) => these.filter((line) => !those.includes(line)).join("; ");
  const [lost, gained] = [only(before, after), only(after, before)];
  if (lost || gained) throw new Error(`the replay changed ${lost || "nothing"} into ${gained || "nothing"}`);
  return {};
}

/** Where the tracker stands after a step that named no token. Those down to the marker count as having acted. */
function standing(context: ScenarioContext): Outcome {
  const combat = runningCombat(context);
  const { round, turn, turns, combatant } = combat;
  context.acted = new Set(turns.slice(0, (turn ?? -1) + 1).map(({ tokenId }) => context.nameOf(tokenId ?? "")));
  return { result: { round, acting: round && combatant ? actingIn(context, combat) : null } };
}

/** Foundry's own buttons. A game system's may go elsewhere, so each makes the update that Foundry's would. */
const BUTTONS = {
  nextTurn: ({ round, turn, turns }: Combat) =>
    round && (turn ?? -1) + 1 < turns.length ? { round, turn: (turn ?? -1) + 1 } : { round: round + 1, turn: 0 },
  nextRound: ({ round }: Combat) => ({ round: round + 1, turn: 0 }),
  previousTurn: turnBefore,
  previousRound: ({ round, turns }: Combat) => ({ round: round - 1, turn: round > 1 ? turns.length - 1 : null }),
};

export async function pressButton(context: ScenarioContext, button: keyof typeof BUTTONS, times = 1): Promise<Outcome> {
  const combat = runningCombat(context);
  const direction = button.startsWith("next") ? 1 : -1;
  for (let press = 0; press < times; press++) {
    if (direction < 0 && !combat.started) throw new Error("the tracker cannot go back from round 0");
    await context.script.run(combat.update(BUTTONS[button](combat), { direction }));
  }
  return standing(context);
}

export async function typeRound(context: ScenarioContext, round: number): Promise<Outcome> {
  const combat = runningCombat(context);
  await context.script.run(combat.update({ round, turn: round ? (combat.turn ?? 0) : null }));
  return standing(context);
}

export async function setInitiative(context: ScenarioContext, values: Record<string, number>): Promise<Outcome> {
  const combat = runningCombat(context);
  const updates = Object.entries(values).map(([name, initiative]) => {
    const combatant = combat.turns.find(({ tokenId }) => tokenId === context.idOf(name));
    return { _id: found(combatant?.id, `${name}'s combatant`), initiative };
  });
  await context.script.run(combat.updateEmbeddedDocuments("Combatant", updates));
  return { result: { round: combat.round, acting: combat.combatant ? actingIn(context, combat) : null } };
}

export async function endCombat(context: ScenarioContext): Promise<Outcome> {
  const combat = runningCombat(context);
  const data = combat.toObject();
  await context.script.run(combat.delete());
  const restore = () => context.gm().client.CONFIG.Combat.documentClass.create(data, { keepId: true });
  return { rewindFirst: () => context.script.run(restore()) };
}
