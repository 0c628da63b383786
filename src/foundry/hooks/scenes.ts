import { stableId } from "../../rules/entries";
import { survey } from "../../rules/resolve";
import { refreshRulers } from "../canvas/cost";
import { type TokenWithActor, systemAdapter } from "../system-adapter";
import { suspended } from "../suspended";
import { ourOptionsIn } from "../module";
import { battlefieldOf } from "../read/battlefield";
import { hasTerrain } from "../read/regions";
import { setting } from "../settings";
import { flagsOf } from "../stored";
import { idle, isWriter, observe } from "../network/submit";
import { attempt } from "../words";
import { apply } from "../write/apply";
import { isOpen, storedEntries } from "../events/entry";
import { catchUpCombats, passTime } from "./combats";
import { concernsUs } from "../read/movers";

// Reasons to look again that are neither moves, turns nor Regions.

/** The terrain of Regions that were moved onto each other, and has not been settled. */
function contestedOn(scene: Scene): string[] {
  const { ground } = survey(battlefieldOf(scene));
  return ground
    .all()
    .filter((placement) =>
      ground.overlapping(placement.area).some((other) => other !== placement && ground.rivals(placement, other)),
    )
    .map(({ id }) => id);
}

/** While a drawn Region waited to be settled, another event may have made it part of other terrain. */
async function settleRest(scene: Scene, drawn: readonly string[]): Promise<void> {
  await idle();
  if (!isWriter() || storedEntries(scene).some((entry) => isOpen(entry) && entry.event.type === "drawn")) return;
  const patches = contestedOn(scene);
  if (patches.some((id) => !drawn.includes(id))) observe(scene, { type: "drawn", patches });
}

function lookOver(scene: Scene): void {
  catchUpCombats(scene);
  // Any task on a scene first finishes what the last writer left undone there.
  if (storedEntries(scene).some(isOpen)) observe(scene, { type: "look", tokens: [] });
  if (setting("paused") || !(hasTerrain(scene) || flagsOf(scene))) return;
  passTime(scene);
  const placements = contestedOn(scene);
  observe(scene, placements.length ? { type: "drawn", patches: placements } : { type: "look" });
}

/** A linked actor outlives its token, so what terrain held on it has to go when no token of its is left on that scene. */
async function releaseOrphans(): Promise<void> {
  if (suspended()) return;
  for (const actor of game.actors) {
    const token = { actor, name: actor.name } as TokenWithActor;
    for (const [id, { held }] of Object.entries(systemAdapter().statuses.read(token))) {
      if (held === undefined || game.scenes.get(held)?.tokens.some(({ actorId }) => actorId === actor.id)) continue;
      await apply(systemAdapter().statuses.write(token, id, null, stableId(id)));
    }
  }
}

function lookEverywhere(): void {
  if (!isWriter()) return;
  for (const scene of game.scenes) lookOver(scene);
  attempt(releaseOrphans());
}

function lookAt(token: TokenDocument): void {
  if (token.parent && token.id && concernsUs(token)) observe(token.parent, { type: "look", tokens: [token.id] });
}

export function watchScenes(): void {
  Hooks.on("livingTerrain.catchUp", lookEverywhere);
  Hooks.on("livingTerrain.rulesChanged", lookEverywhere);
  Hooks.on("livingTerrain.rulesChanged", refreshRulers);
  Hooks.on("updateWorldTime", () => {
    for (const scene of game.scenes) if (hasTerrain(scene)) passTime(scene);
  });
  Hooks.on("livingTerrain.settled", ({ scene, event }) => {
    if (event.type === "drawn" && isWriter()) attempt(settleRest(scene, event.patches));
  });
  Hooks.on("createScene", lookOver);
  Hooks.on("updateScene", (scene, changed) => {
    if (changed.active || "grid" in changed) lookOver(scene);
  });
  Hooks.on("deleteScene", () => void (isWriter() && attempt(releaseOrphans())));
  Hooks.on("createToken", lookAt);
  Hooks.on("updateToken", (token, changed, options) => {
    const relevant = ["width", "height", "disposition", "movementAction", "actorId", "actorLink", "hidden"];
    if (!ourOptionsIn(options).written && relevant.some((key) => key in changed)) lookAt(token);
  });
  Hooks.on("deleteToken", ({ parent: scene, actorLink }) => {
    if (!scene || !isWriter() || !hasTerrain(scene)) return;
    observe(scene, { type: "look" });
    if (actorLink) attempt(releaseOrphans());
  });
}
