import type { EventOf } from "../../rules/events";
import { TURN_CLOCK, type TurnClock } from "../../rules/turns";
import { systemAdapter } from "../system-adapter";
import { ourOptionsIn } from "../module";
import { runningCombats, scenesOf } from "../read/battlefield";
import { rosterChanged } from "../read/characters";
import { catalogue } from "../rulesets";
import { setting } from "../settings";
import { observe, onElection } from "../network/submit";
import { logOf } from "../events/log";
import { reportChange } from "./actors";

const tokensOn = (combat: Combat, scene: Scene): string[] =>
  combat.combatants.contents.flatMap(({ sceneId, tokenId }) => (sceneId === scene.id && tokenId ? [tokenId] : []));

function trackerOf(combat: Combat, scene: Scene): EventOf<"tracker"> {
  const combatant = systemAdapter().acting(combat);
  const token = combatant?.sceneId === scene.id ? (combatant.tokenId ?? null) : null;
  const acting = combatant?.id ? { combatant: combatant.id, token } : null;
  return { type: "tracker", combat: combat.id ?? "", round: combat.round, acting };
}

const MOST_STEPS = 20;

/** The last steps that this client saw. One that was followed soon goes, lest it look missed once its turn is undone. */
let latest: [Scene, EventOf<"tracker">][] = [];

/** Shows our turn clock where a running combat's tracker stands. */
export function followCombat(combat: Combat): void {
  for (const scene of combat.started ? scenesOf(combat) : []) {
    const step = trackerOf(combat, scene);
    latest = [...missedSteps().slice(1 - MOST_STEPS), [scene, step]];
    observe(scene, step);
  }
}

const clockOf = (scene: Scene, combat: string | null) =>
  logOf(scene).memory()[TURN_CLOCK + (combat ?? "")] as TurnClock | undefined;

/** Those of the latest steps that our turn clock has not followed. */
const missedSteps = () =>
  latest.filter(([scene, step], index) => {
    const clock = clockOf(scene, step.combat);
    if (clock?.round !== step.round) return step.round > (clock?.round ?? 0);
    if (step.acting) return !clock.acted.includes(step.acting.combatant);
    // A step to nobody's turn ends the last that began, unless it came before that.
    const isLast = ({ round, acting }: typeof step) =>
      round === clock.round && acting?.combatant === clock.acted.at(-1);
    return index > latest.findIndex(([, other]) => isLast(other));
  });

/** The last writer may have crashed some turns before it was missed. */
function followMissedSteps(): void {
  for (const [scene, step] of missedSteps())
    if (step.round <= (game.combats.get(step.combat)?.round ?? 0)) observe(scene, step);
  latest = [];
}

/** The ids of the combats that a scene's turn clocks follow. */
const clocksOf = (scene: Scene): string[] =>
  Object.entries(logOf(scene).memory()).flatMap(([key, clock]) =>
    key.startsWith(TURN_CLOCK) && clock ? [key.slice(TURN_CLOCK.length)] : [],
  );

/** For a new writer: combats may have moved on or ended while there was none. */
export function catchUpCombats(scene: Scene): void {
  for (const combat of runningCombats(scene)) observe(scene, trackerOf(combat, scene));
  for (const combat of clocksOf(scene)) {
    if (!game.combats.has(combat))
      observe(scene, { type: "tracker", combat, round: 0, acting: null, tokens: [...scene.tokens.keys()] });
  }
}

export function passTime(scene: Scene): void {
  if (!setting("paused")) observe(scene, { type: "time" });
}

/** For the values that are the tracker's initiative. */
function reportInitiative(combatants: readonly Combatant[]): void {
  const values = [...catalogue().all("value")].flatMap(([id, { tracker }]) => (tracker ? [id] : []));
  if (values.length) for (const { token } of combatants) reportChange(token ?? undefined, { values });
}

function watchInitiative(): void {
  Hooks.on("createCombatant", (combatant) => reportInitiative(combatant.initiative === null ? [] : [combatant]));
  Hooks.on("updateCombatant", (combatant, changed, options) => {
    if ("initiative" in changed && !ourOptionsIn(options).written) reportInitiative([combatant]);
  });
  // Reset Initiative updates the combatants through their combat.
  Hooks.on("updateCombat", (combat, changed) =>
    reportInitiative("combatants" in changed ? combat.combatants.contents : []),
  );
  // A running combat's end is an event of its own.
  Hooks.on("deleteCombatant", (combatant) => reportInitiative(combatant.parent?.started ? [] : [combatant]));
  Hooks.on("deleteCombat", (combat) => reportInitiative(combat.started ? [] : combat.combatants.contents));
}

export function watchCombats(): void {
  // Re-sorting by initiative updates only combatants, so it is no turn change. Nor is Previous Turn, wherever it lands.
  Hooks.on("updateCombat", (combat, changed, options) => {
    const backwards = (options as { direction?: number }).direction === -1;
    if (backwards) latest = missedSteps();
    else if ("round" in changed || "turn" in changed) followCombat(combat);
  });
  Hooks.on("createCombatant", ({ parent }) => void (parent && rosterChanged(parent)));
  Hooks.on("deleteCombatant", ({ parent: combat, id, sceneId, tokenId }) => {
    if (!combat) return;
    rosterChanged(combat);
    const scene = game.scenes.get(sceneId ?? "");
    if (!scene || !combat.started) return;
    if (tokenId) observe(scene, { type: "combat-end", tokens: [tokenId] });
    if (clockOf(scene, combat.id)?.acting?.combatant !== id) return;
    // The combat puts its turns in order only after this hook.
    queueMicrotask(() => {
      if (systemAdapter().acting(combat)?.id === id) setTimeout(() => followCombat(combat));
      else followCombat(combat);
    });
  });
  Hooks.on("deleteCombat", (combat) => {
    for (const scene of game.scenes) {
      const tokens = tokensOn(combat, scene);
      if (tokens.length || clocksOf(scene).includes(combat.id ?? ""))
        observe(scene, { type: "tracker", combat: combat.id ?? "", round: 0, acting: null, tokens });
    }
  });
  onElection(followMissedSteps);
  watchInitiative();
}
