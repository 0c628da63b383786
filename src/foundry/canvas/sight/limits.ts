import type { Placement } from "../../../rules/battlefield";
import { listOf } from "../../../rules/fields";
import { rulesetOf } from "../../../rules/ids";
import { survey } from "../../../rules/resolve";
import { say } from "../../../rules/text";
import { derivedData, derivedWrites, isRebuilt } from "../../derived";
import { battlefieldOf } from "../../read/battlefield";
import { terrainOf } from "../../read/terrain-index";
import { words } from "../../words";
import type { Write } from "../../write/writes";
import { sightModes } from "./tokens";

// The Limits module hides the map inside a Region, which Foundry alone cannot.

const LIMIT_RANGE = "limits.limitRange";
const DOWNGRADE = 2;

/** Limits treats all viewers alike, and a hole in the map would give a secret away. */
const suitsLimits = ({ options }: Placement): boolean => !options.secret && listOf(options.exempt).length === 0;

/** The writes that give each obscuring Region, and no other, the module's Limits behaviour. */
export function planLimits(scene: Scene): Write[] {
  const index = terrainOf(scene);
  const play = survey(battlefieldOf(scene));
  const sight = sightModes().map(([id]) => id);
  const behaviour = (paces: number) => {
    // Sight starts in the middle of a space.
    const range = Math.round((paces + 0.5) * scene.grid.distance * 100) / 100;
    const system = { sight: sight.sort(), light: false, darkness: false, sound: false, range, mode: DOWNGRADE };
    return { ...derivedData({ type: LIMIT_RANGE, system }), name: words(say("sight.limit")) };
  };
  return scene.regions.contents.flatMap((region) => {
    const there = region.behaviors.contents;
    const depths = index.ofRegion(region.id ?? "").flatMap((placement) => {
      const { obscures, seenInto } = index.rules.get("terrain", placement.terrain);
      return obscures && suitsLimits(placement) ? [seenInto?.(play.as(rulesetOf(placement.terrain))) ?? 1] : [];
    });
    const gmHasOne = there.some(
      ({ type, _source }) => (type as string) === LIMIT_RANGE && !isRebuilt(_source, region.name),
    );
    const wanted = depths.length && !gmHasOne ? [behaviour(Math.min(...depths))] : [];
    return derivedWrites(region, "RegionBehavior", there, wanted);
  });
}
