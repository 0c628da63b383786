import { stableId } from "../../rules/entries";
import { TURN_CLOCK, type TurnClock } from "../../rules/turns";
import { ourOptions, ourOptionsIn } from "../module";
import { observe } from "../network/submit";
import { rosterChanged } from "../read/characters";
import { runningCombats, scenesOf, trackerOf, turnsMatter } from "../read/combats";
import { storedMemory } from "../read/scene-data";
import { catalogue } from "../rulesets";
import { setting } from "../settings";
import { systemAdapter } from "../system-adapter";
import { reportChange } from "./actors";

const tokensOn = (combat: Combat, scene: Scene): string[] =>
  combat.combatants.contents.flatMap(({ sceneId, tokenId }) => (sceneId === scene.id && tokenId ? [tokenId] : []));

const clockOf = (scene: Scene, combat: string | null) =>
  storedMemory(scene)[TURN_CLOCK + (combat ?? "")] as TurnClock | undefined;

/** The ids of the combats that a scene's turn clocks follow. */
const clocksOf = (scene: Scene): string[] =>
  Object.keys(storedMemory(scene)).flatMap((key) => (key.startsWith(TURN_CLOCK) ? key.slice(TURN_CLOCK.length) : []));

/** Shows the turn clock where a tracker stands. A change that has a key is kept until a writer has played it. */
export function followCombat(combat: Combat, key?: string, by: User = game.user): void {
  for (const scene of combat.started ? scenesOf(combat) : [])
    observe(scene, trackerOf(combat, scene), key === undefined ? key : { key: stableId(`${key}/${scene.id}`), by });
}

/** For a new writer: combats may have moved on or ended while there was none. */
export function catchUpCombats(scene: Scene): void {
  for (const combat of runningCombats(scene)) observe(scene, trackerOf(combat, scene));
  for (const combat of clocksOf(scene)) {
    if (!game.combats.has(combat))
      observe(scene, { type: "tracker", combat, round: 0, acting: null, tokens: [...scene.tokens.keys()] });
  }
}

/** The names of the combatants whose whole turns lie between the turn clock and the tracker. */
function passedIn(combat: Combat, scene: Scene): string[] {
  const { round, acted } = clockOf(scene, combat.id) ?? { round: 1, acted: [] };
  const current = combat.turns.findIndex(({ id }) => id === systemAdapter().acting(combat)?.id);
  const hasPassed = ({ id }: Combatant, index: number) => {
    const turnsDue = combat.round - round + Number(index < current);
    return turnsDue > Number(acted.some((each) => each === id));
  };
  return combat.turns
    .filter((each, index) => each.sceneId === scene.id && !each.isDefeated && hasPassed(each, index))
    .map(({ name }) => name ?? "");
}

/** A GM who arrives is told whose turns went by with no GM connected. If another GM was there, the clock is up to date. */
function reportPassedTurns(): void {
  for (const scene of game.user.isGM && !setting("paused") ? game.scenes : []) {
    for (const combat of runningCombats(scene)) {
      const [passed, key] = [passedIn(combat, scene), foundry.utils.randomID()];
      if (passed.length && turnsMatter(scene))
        observe(scene, { ...trackerOf(combat, scene), passed }, { key, by: game.user });
    }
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
  Hooks.on("updateCombat", (combat, changed, options, userId) => {
    const backwards = (options as { direction?: number }).direction === -1;
    if (!backwards && ("round" in changed || "turn" in changed))
      followCombat(combat, ourOptionsIn(options).key, game.users.get(userId));
  });
  // An update's options reach every client.
  Hooks.on("preUpdateCombat", (_combat, _changed, options) => {
    Object.assign(options, ourOptions({ key: foundry.utils.randomID() }));
  });
  Hooks.on("createCombatant", ({ parent }) => void (parent && rosterChanged(parent)));
  Hooks.on("deleteCombatant", ({ parent: combat, id, sceneId, tokenId }) => {
    if (!combat) return;
    rosterChanged(combat);
    const scene = game.scenes.get(sceneId ?? "");
    if (!scene || !combat.started) return;
    if (tokenId) observe(scene, { type: "combat-end", tokens: [tokenId] });
    const clock = clockOf(scene, combat.id);
    if (clock && clock.acting?.combatant !== id) return;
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
  reportPassedTurns();
  watchInitiative();
}
