import { refreshRulers } from "../cost";
import { BEHAVIOUR, marksOf } from "../module";
import { patchId, sourceOf } from "../read/regions";
import { regionChanged } from "../read/terrain-index";
import { setting } from "../settings";
import { notice } from "../table/requests";

const listeners: ((scene: Scene) => void)[] = [];

/** Runs on every client when a scene's terrain may have changed, by whatever means. */
export function onTerrainChange(listener: (scene: Scene) => void): void {
  listeners.push(listener);
}

function changed(region: RegionDocument | null, options: object, behaviour?: RegionBehavior): void {
  const scene = region?.parent;
  if (!region?.id || !scene) return;
  const { _id, behaviors } = sourceOf(region);
  const terrains = behaviors.filter(({ type }) => type === BEHAVIOUR);
  // Spell areas are Regions too on V14, and are none of our business.
  if (terrains.length === 0 && (behaviour?.type as string | undefined) !== BEHAVIOUR) return;
  regionChanged(scene, region.id);
  if (scene === canvas.scene) refreshRulers();
  for (const listener of listeners) listener(scene);
  if (marksOf(options).written || setting("paused")) return;
  notice(scene, { type: "drawn", patches: terrains.map((each) => patchId(_id, each._id)) });
}

export function watchRegions(): void {
  Hooks.on("createRegion", (region, options) => changed(region, options));
  Hooks.on("updateRegion", (region, _changed, options) => changed(region, options));
  Hooks.on("deleteRegion", (region, options) => changed(region, options));
  Hooks.on("createRegionBehavior", (behaviour, options) => changed(behaviour.parent, options, behaviour));
  Hooks.on("updateRegionBehavior", (behaviour, _changed, options) => changed(behaviour.parent, options, behaviour));
  Hooks.on("deleteRegionBehavior", (behaviour, options) => changed(behaviour.parent, options, behaviour));
}
