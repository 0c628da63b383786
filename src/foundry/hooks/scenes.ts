import { refreshRulers } from "../canvas/cost";
import { hasTerrain } from "../read/regions";
import { setting } from "../settings";
import { flagsOf } from "../stored";
import { isWriter, observe } from "../network/submit";
import { isOpen, storedEntries } from "../events/entry";
import { catchUpCombats, passTime } from "./combats";

// Reasons to look again that are neither moves, turns nor Regions.

function lookOver(scene: Scene): void {
  catchUpCombats(scene);
  // Any task on a scene first finishes what the last writer left undone there.
  if (storedEntries(scene).some(isOpen)) observe(scene, { type: "look", tokens: [] });
  if (setting("paused") || !(hasTerrain(scene) || flagsOf(scene))) return;
  passTime(scene);
  observe(scene, { type: "look" });
}

function lookEverywhere(): void {
  if (!isWriter()) return;
  for (const scene of game.scenes) lookOver(scene);
}

export function watchScenes(): void {
  Hooks.on("livingTerrain.catchUp", lookEverywhere);
  Hooks.on("livingTerrain.rulesChanged", lookEverywhere);
  Hooks.on("livingTerrain.rulesChanged", refreshRulers);
  Hooks.on("updateWorldTime", () => {
    for (const scene of game.scenes) if (hasTerrain(scene)) passTime(scene);
  });
  Hooks.on("createScene", lookOver);
  Hooks.on("updateScene", (scene, changed) => {
    if (changed.active || "grid" in changed) lookOver(scene);
  });
}
