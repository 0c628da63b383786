import { systemAdapter } from "../../foundry/system-adapter";
import { MODULE } from "../../foundry/module";
import { hasActor } from "../../foundry/read/characters";
import { hasTerrain } from "../../foundry/read/regions";
import { settings } from "../../foundry/settings";
import { concernsUs } from "../../foundry/read/movers";
import { attempt } from "../../foundry/words";

// Everything else in this folder is loaded when the viewed scene first has a use for it.

let map: Promise<typeof import("./map")> | undefined;
let warnings: Promise<typeof import("./warnings")> | undefined;

let waiting = false;

/** Foundry reports a batch of Regions one by one, and the map is brought up to date once for them all. */
function refresh(): void {
  if (waiting || !canvas.ready || !canvas.app || !(map ?? (canvas.scene && hasTerrain(canvas.scene)))) return;
  waiting = true;
  attempt((map ??= import("./map")).finally(() => (waiting = false)).then(({ refreshMap }) => refreshMap()));
}

function tokenRefreshed(object: object, flags: { refreshRuler?: boolean; refreshEffects?: boolean } = {}): void {
  const token = object as Gaps.DrawnToken;
  const { document } = token;
  if (flags.refreshRuler && (warnings ?? (token._plannedMovement[game.user.id] && concernsUs(document))))
    attempt((warnings ??= import("./warnings")).then(({ warnOfPath }) => warnOfPath(token)));
  if (!flags.refreshEffects || !hasActor(document)) return;
  const statuses = systemAdapter().statuses.read(document);
  if (Object.values(statuses).some(({ count }) => count !== undefined))
    attempt(import("./counts").then(({ drawCounts }) => drawCounts(token, statuses)));
}

export function registerCanvas(): void {
  const register = (key: string, data: object) =>
    settings().register(MODULE, key, {
      name: `LIVING_TERRAIN.map.${key}.name`,
      hint: `LIVING_TERRAIN.map.${key}.hint`,
      scope: "user",
      config: true,
      ...data,
    });
  register("opacity", { type: Number, default: 0.85, range: { min: 0.1, max: 1, step: 0.05 }, onChange: refresh });
  register("hover", { type: Boolean, default: true });

  Hooks.on("livingTerrain.terrainChanged", (scene) => scene === canvas.scene && refresh());
  Hooks.on("livingTerrain.rulesChanged", refresh);
  // Time left and badges depend on the scene's memory and darkness, and on the time.
  for (const hook of ["canvasReady", "updateScene", "updateWorldTime", "updateCombat", "deleteCombat"] as const)
    Hooks.on(hook, refresh);
  Hooks.on("refreshToken", tokenRefreshed);
}
