import { refreshRulers } from "../canvas/cost";
import { BEHAVIOUR, ourOptionsIn } from "../module";
import { hasTerrain, placementId, sourceOf } from "../read/regions";
import { forgetTerrain, regionChanged } from "../read/terrain-index";
import { setting } from "../settings";
import { observe } from "../network/submit";
import { onLevelChange } from "../versions";

const PLACING = [
  "shapes",
  "elevation",
  "levels",
  "hidden",
  "restriction",
  "behaviors",
  "disabled",
  "system.terrain",
  "system.clock",
];

/** Renaming or revealing terrain is no new placement of it. */
const places = (change: object): boolean => PLACING.some((path) => foundry.utils.hasProperty(change, path));

/** Secret terrain shares its spaces with what is visible. Once it is revealed, one of the two has to cover the other. */
const reveals = (change: object): boolean =>
  ["secret", "-=secret"].some((key) => foundry.utils.hasProperty(change, `system.options.${key}`));

function changed(region: RegionDocument | null, options: object, change?: object, behaviour?: RegionBehavior): void {
  const scene = region?.parent;
  if (!region?.id || !scene) return;
  const { _id, behaviors } = sourceOf(region);
  const terrains = behaviors.filter(({ type }) => type === BEHAVIOUR);
  // Spell areas are Regions too on V14, and are none of our business.
  if (terrains.length === 0 && (behaviour?.type as string | undefined) !== BEHAVIOUR) return;
  regionChanged(scene, region.id);
  if (scene === canvas.scene) refreshRulers();
  Hooks.callAll("livingTerrain.terrainChanged", scene);
  if (ourOptionsIn(options).written || setting("paused")) return;
  if (!change || places(change))
    return observe(scene, { type: "drawn", patches: terrains.map((each) => placementId(_id, each._id)) });
  if (behaviour?.id && reveals(change))
    observe(scene, { type: "drawn", patches: [placementId(_id, behaviour.id)], revealed: true });
  observe(scene, { type: "time" });
  observe(scene, { type: "look" });
}

function readAgain(scene: Scene): void {
  forgetTerrain(scene);
  Hooks.callAll("livingTerrain.terrainChanged", scene);
  if (!setting("paused")) observe(scene, { type: "look" });
}

export function watchRegions(): void {
  // Import Data, and an adventure, replace a scene's Regions and levels without a hook for any of them.
  Hooks.on("updateScene", (scene, change) => {
    if (Object.keys(change).some((key) => /(regions|levels)$/.test(key))) readAgain(scene);
  });
  onLevelChange((scene) => hasTerrain(scene) && readAgain(scene));
  Hooks.on("createRegion", (region, options) => changed(region, options));
  Hooks.on("updateRegion", (region, change, options) => changed(region, options, change));
  Hooks.on("deleteRegion", (region, options) => changed(region, options));
  Hooks.on("createRegionBehavior", (behaviour, options) => changed(behaviour.parent, options, undefined, behaviour));
  Hooks.on("updateRegionBehavior", (behaviour, change, options) =>
    changed(behaviour.parent, options, change, behaviour),
  );
  Hooks.on("deleteRegionBehavior", (behaviour, options) => changed(behaviour.parent, options, undefined, behaviour));
}
