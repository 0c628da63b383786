import * as v from "valibot";
import type { Clock } from "../rules/battlefield";
import type { Values } from "../rules/fields";
import type { Id } from "../rules/ids";
import { BEHAVIOUR } from "./module";
import { VERSION } from "./stored";

/** The `system` data of a terrain behaviour. A clock names its scene, so that in a copy it starts afresh. */
export const terrainSchema = v.object({
  terrain: v.string(),
  options: v.record(v.string(), v.unknown()),
  clock: v.nullish(v.object({ scene: v.string(), since: v.number(), combat: v.nullable(v.string()) }), null),
});

export const storedClock = (scene: Scene, clock: Clock | null) => clock && { scene: scene.id, ...clock };

export function behaviourSystem(scene: Scene, terrain: Id, options: Values, clock: Clock | null): object {
  return { version: VERSION, terrain, options, clock: storedClock(scene, clock) };
}

/**
 * The behaviour only holds data. It subscribes to no Region event, since core cuts every move at the border of a
 * Region that does, and would see only a token's centre there.
 */
export function registerBehaviour(): void {
  const { NumberField, ObjectField, StringField } = foundry.data.fields;
  class TerrainBehaviour extends foundry.data.regionBehaviors.RegionBehaviorType<foundry.data.fields.DataSchema> {
    static override defineSchema(): foundry.data.fields.DataSchema {
      // No choices and no nested schema: what this version does not know has to stay valid, or Foundry would hide it.
      return {
        version: new NumberField({ required: true, nullable: false, integer: true, initial: VERSION }),
        terrain: new StringField({ required: true, blank: true, initial: "" }),
        options: new ObjectField({ required: true }),
        clock: new ObjectField({ required: true, nullable: true, initial: null }),
      };
    }
  }
  Object.assign(CONFIG.RegionBehavior.dataModels, { [BEHAVIOUR]: TerrainBehaviour });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [BEHAVIOUR]: "fa-solid fa-mountain-sun" });
}
