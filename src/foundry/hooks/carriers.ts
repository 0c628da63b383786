import { refreshRulers } from "../canvas/cost";
import { ourOptionsIn } from "../module";
import { observe } from "../network/submit";
import { idsOfPlacement } from "../read/regions";
import { regionChanged, terrainOf } from "../read/terrain-index";
import { setting } from "../settings";

const MOVING = ["x", "y", "elevation", "level"];
const RESHAPING = ["width", "height", "shape", "hidden"];

/** Has the auras and trails of one token, or of all, read again. Says whether there were any. */
function readAgain(scene: Scene | null, token?: string): scene is Scene {
  const carried = scene ? terrainOf(scene).carried(token) : [];
  if (!scene || carried.length === 0) return false;
  for (const id of carried) regionChanged(scene, idsOfPlacement(id).region);
  if (scene === canvas.scene) refreshRulers();
  Hooks.callAll("livingTerrain.terrainChanged", scene);
  return true;
}

function lookAgain(scene: Scene | null, token?: string): void {
  if (readAgain(scene, token) && !setting("paused")) observe(scene, { type: "look" });
}

/** An aura's area depends on its carrier and on the walls round it. */
export function watchCarriers(): void {
  Hooks.on("updateToken", ({ parent, id }, changed, options) => {
    const among = (keys: string[]) => keys.some((key) => key in changed);
    // A move is an event of its own, unless it is only Foundry's undo.
    if (among(RESHAPING) || (among(MOVING) && "isUndo" in options && !ourOptionsIn(options).written))
      lookAgain(parent, id ?? "");
    else if (among(MOVING)) readAgain(parent, id ?? "");
  });
  for (const hook of ["createToken", "deleteToken"] as const)
    Hooks.on(hook, ({ parent, id }: TokenDocument) => lookAgain(parent, id ?? ""));
  for (const hook of ["createWall", "updateWall", "deleteWall"] as const)
    Hooks.on(hook, ({ parent }: WallDocument) => lookAgain(parent));
}
