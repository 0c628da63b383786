import type { Wall } from "../../geometry/types";
import type { Battlefield, CharacterState } from "../../rules/battlefield";
import type { Json } from "../../rules/ids";
import { systemAdapter } from "../system-adapter";
import { MODULE } from "../module";
import { catalogue } from "../rulesets";
import { settings } from "../settings";
import { logOf } from "../events/log";
import { wallsOf } from "./board";
import { characterOf } from "./characters";
import { terrainOf } from "./terrain-index";

/** The scenes that a combat is fought on. One that is linked to none takes them from its combatants. */
export function scenesOf(combat: Combat): Scene[] {
  if (combat.scene) return [combat.scene];
  return [...new Set(combat.combatants.map(({ sceneId }) => sceneId))].flatMap((id) => game.scenes.get(id ?? "") ?? []);
}

export const runningCombats = (scene: Scene): Combat[] =>
  game.combats.filter((combat) => combat.started && scenesOf(combat).includes(scene));

function remembering<Key, T>(read: (key: Key) => T): (key: Key) => T {
  const known = new Map<Key, T>();
  return (key) => (known.has(key) ? known : known.set(key, read(key))).get(key) as T;
}

/** A scene as it is now. It is read from documents on demand, and is good until the next `await`. */
export function battlefieldOf(scene: Scene): Battlefield {
  const placements = terrainOf(scene);
  const { board } = placements;
  const linked = remembering((_all: true) => {
    const byActor = new Map<string, string[]>();
    for (const { id, actorId, actorLink } of scene.tokens) {
      if (actorLink && actorId && id) byActor.set(actorId, [...(byActor.get(actorId) ?? []), id]);
    }
    return byActor;
  });
  return {
    id: scene.id ?? "",
    catalogue: catalogue(),
    board,
    placements,
    memory: logOf(scene).memory(),
    worldTime: game.time.worldTime,
    darkness: scene._source.environment.darknessLevel,
    get live() {
      return scene.active || runningCombats(scene).length > 0;
    },
    setting: (id) => settings().get(MODULE, id) as Json,
    systemSwitch: (id) => systemAdapter().switch(scene, id),
    walls: remembering<string | null, Wall[]>((level) => wallsOf(scene, level)),
    characterIds: () => [...scene.tokens.keys()],
    character: remembering<string, CharacterState | undefined>((id) => characterOf(board, scene.tokens.get(id))),
    twins(id) {
      const token = scene.tokens.get(id);
      return token?.actorLink ? (linked(true).get(token.actorId ?? "") ?? []).filter((other) => other !== id) : [];
    },
  };
}
