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
import { busy, type Settlement } from "../table/pending";
import { isWriter, observe } from "../network/submit";
import { attempt } from "../words";
import { apply } from "../write/apply";
import { isOpen } from "../events/entry";
import { entriesOf } from "../events/log";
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
function settleRest({ scene, event }: Settlement): void {
  if (event.type !== "drawn" || !isWriter()) return;
  const waiting = [...entriesOf(scene).filter(isOpen), ...busy().map(({ work }) => work)];
  if (waiting.some((each) => "event" in each && each.event.type === "drawn" && each.scene === scene.id)) return;
  const placements = contestedOn(scene);
  if (placements.some((id) => !event.patches.includes(id))) observe(scene, { type: "drawn", patches: placements });
}

function lookOver(scene: Scene): void {
  catchUpCombats(scene);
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
  Hooks.on("livingTerrain.settled", settleRest);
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
