import type { Battlefield, Memory } from "../../rules/battlefield";
import type { EventOf } from "../../rules/events";
import { TURN_CLOCK, type TurnClock } from "../../rules/turn-clock";
import { catalogue } from "../rulesets";
import { setting } from "../settings";
import { systemAdapter } from "../system-adapter";
import { hasActor } from "./characters";
import { hasTerrain } from "./regions";

/** The scenes that a combat is fought on. A combat that is linked to none takes them from its combatants. */
export function scenesOf(combat: Combat): Scene[] {
  if (combat.scene) return [combat.scene];
  return [...new Set(combat.combatants.map(({ sceneId }) => sceneId))].flatMap((id) => game.scenes.get(id ?? "") ?? []);
}

/** The active combat comes last. */
export const runningCombats = (scene: Scene): Combat[] =>
  game.combats
    .filter((combat) => combat.started && scenesOf(combat).includes(scene))
    .sort((a, b) => Number(a.active) - Number(b.active));

/** Where a combat's tracker stands, as one scene sees it. */
export function trackerOf(combat: Combat, scene: Scene): EventOf<"tracker"> {
  const combatant = combat.started ? systemAdapter().acting(combat) : undefined;
  const token = combatant?.sceneId === scene.id ? (combatant.tokenId ?? null) : null;
  const acting = combatant?.id ? { combatant: combatant.id, token } : null;
  return { type: "tracker", combat: combat.id ?? "", round: combat.round, acting };
}

/** Whether a turn on this scene could come to anything: it has terrain or a status, or a ruleset goes by initiative. */
export const turnsMatter = (scene: Scene): boolean =>
  hasTerrain(scene) ||
  [...catalogue().all("value").values()].some(({ tracker }) => tracker) ||
  scene.tokens.some((token) => hasActor(token) && Object.keys(systemAdapter().statuses.read(token)).length > 0);

export function turnOrderOf(scene: Scene, combat: string): ReturnType<Battlefield["turnOrder"]> {
  if (systemAdapter().freeTurnOrder || setting("paused") || !turnsMatter(scene)) return [];
  const turns = game.combats.get(combat)?.turns ?? [];
  // Every turn change reads all the ids, but few names, and `isDefeated` has to look at the actor.
  return turns.map((combatant) => ({
    id: combatant.id ?? "",
    get name() {
      return combatant.name ?? "";
    },
    get defeated() {
      return combatant.isDefeated;
    },
  }));
}

/** Turn clocks read from the trackers. They stand in for those that are not stored because no turn has mattered yet. */
export function clocksFromTrackers(scene: Scene): Memory {
  const clocks = runningCombats(scene).map((each) => {
    const { combat, round, acting } = trackerOf(each, scene);
    return [
      TURN_CLOCK + combat,
      { round, acting, acted: acting ? [acting.combatant] : [] } satisfies TurnClock,
    ] as const;
  });
  return Object.fromEntries(clocks);
}
