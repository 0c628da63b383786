import { snapshot } from "./expectations";
import type { Outcome } from "./outcome";
import type { Stage } from "./stage";
import { found } from "./table";

function runningCombat(stage: Stage): Combat {
  const { combat } = stage.gm();
  if (!combat) throw new Error("there is no combat");
  return combat;
}

const actingIn = (stage: Stage, combat: Combat) =>
  stage.nameOf(found(combat.combatant?.tokenId, "the acting combatant"));

/** The order of the tracker changes with initiative, so a turn is found by its token each time. */
async function moveTracker(stage: Stage, round: number, name: string, direction: 1 | -1): Promise<void> {
  const combat = runningCombat(stage);
  const id = stage.idOf(name);
  const turn = combat.turns.findIndex(({ tokenId }) => tokenId === id);
  if (turn < 0) throw new Error(`${name} is not in the combat`);
  if (round !== combat.round || turn !== combat.turn)
    await stage.script.run(combat.update({ round, turn }, { direction }));
}

export async function beginTurn(stage: Stage, name: string): Promise<void> {
  const { round } = runningCombat(stage);
  const newRound = round === 0 || stage.acted.has(name);
  stage.acted = new Set(newRound ? [name] : [...stage.acted, name]);
  await moveTracker(stage, newRound ? round + 1 : round, name, 1);
}

/** Begins so many turns of the one named, or else of the one who is acting. */
export async function takeTurns(stage: Stage, turns: number, name?: string): Promise<Outcome> {
  const combat = runningCombat(stage);
  const before = { round: combat.round, acting: actingIn(stage, combat), acted: stage.acted };
  for (let turn = 0; turn < turns; turn++) await beginTurn(stage, name ?? before.acting);
  const rewindFirst = () => {
    stage.acted = before.acted;
    return moveTracker(stage, before.round, before.acting, -1);
  };
  return turns ? { rewindFirst } : {};
}

/** Where Foundry's own Previous Turn goes. A game system's may go elsewhere, such as to a round with nobody acting. */
function turnBefore({ round, turn, turns }: Combat): { round: number; turn: number | null } {
  if (turn) return { round, turn: turn - 1 };
  return { round: round - 1, turn: round > 1 ? turns.length - 1 : null };
}

export async function replay(stage: Stage): Promise<Outcome> {
  const combat = runningCombat(stage);
  const state = () => [`round ${String(combat.round)}, turn of ${actingIn(stage, combat)}`, ...snapshot(stage)];
  const before = state();
  const [round, acting] = [combat.round, actingIn(stage, combat)];
  await stage.script.run(combat.update(turnBefore(combat), { direction: -1 }));
  await moveTracker(stage, round, acting, 1);
  const after = state();
  const only = (these: string[], those: string[]) => these.filter((line) => !those.includes(line)).join("; ");
  const [lost, gained] = [only(before, after), only(after, before)];
  if (lost || gained) throw new Error(`the replay changed ${lost || "nothing"} into ${gained || "nothing"}`);
  return {};
}

export async function endCombat(stage: Stage): Promise<Outcome> {
  const combat = runningCombat(stage);
  const data = combat.toObject();
  await stage.script.run(combat.delete());
  const restore = () => stage.gm().seat.CONFIG.Combat.documentClass.create(data, { keepId: true });
  return { rewindFirst: () => stage.script.run(restore()) };
}
