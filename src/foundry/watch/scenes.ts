import { stableId } from "../../rules/entries";
import { survey } from "../../rules/resolve";
import { refreshRulers } from "../cost";
import { type Bearer, host } from "../host";
import { interlude } from "../interlude";
import { marksOf } from "../module";
import { battlefieldOf } from "../read/battlefield";
import { hasTerrain } from "../read/regions";
import { onRulesChange } from "../rulesets";
import { setting } from "../settings";
import { flagsOf } from "../stored";
import { isWriter, notice, onCatchUp } from "../table/requests";
import { attempt } from "../words";
import { apply } from "../write/apply";
import { catchUpCombats, passTime } from "./combats";
import { concernsUs } from "./moves";

// Reasons to look again that are neither moves, turns nor Regions.

function lookOver(scene: Scene): void {
  catchUpCombats(scene);
  if (setting("paused") || !(hasTerrain(scene) || flagsOf(scene))) return;
  passTime(scene);
  // Regions that were moved onto each other while nobody was there to settle it.
  const { ground } = survey(battlefieldOf(scene));
  const contested = ground
    .all()
    .filter((patch) => ground.overlapping(patch.area).some((other) => other !== patch && ground.rivals(patch, other)));
  notice(scene, contested.length ? { type: "drawn", patches: contested.map(({ id }) => id) } : { type: "look" });
}

/** A linked actor outlives its token, so what terrain held on it has to go when no token of its is left on that scene. */
async function releaseOrphans(): Promise<void> {
  if (interlude()) return;
  for (const actor of game.actors) {
    const bearer = { actor, name: actor.name } as Bearer;
    for (const [id, { held }] of Object.entries(host().statuses.read(bearer))) {
      if (held === undefined || game.scenes.get(held)?.tokens.some(({ actorId }) => actorId === actor.id)) continue;
      await apply(host().statuses.write(bearer, id, null, stableId(id)));
    }
  }
}

function lookEverywhere(): void {
  if (!isWriter()) return;
  for (const scene of game.scenes) lookOver(scene);
  attempt(releaseOrphans());
}

function lookAt(token: TokenDocument): void {
  if (token.parent && token.id && concernsUs(token)) notice(token.parent, { type: "look", tokens: [token.id] });
}

export function watchScenes(): void {
  onCatchUp(lookEverywhere);
  onRulesChange(lookEverywhere);
  onRulesChange(refreshRulers);
  Hooks.on("updateWorldTime", () => {
    for (const scene of game.scenes) if (hasTerrain(scene)) passTime(scene);
  });
  Hooks.on("createScene", lookOver);
  Hooks.on("updateScene", (scene, changed) => {
    if (changed.active || "grid" in changed) lookOver(scene);
  });
  Hooks.on("deleteScene", () => void (isWriter() && attempt(releaseOrphans())));
  Hooks.on("createToken", lookAt);
  Hooks.on("updateToken", (token, changed, options) => {
    const relevant = ["width", "height", "disposition", "movementAction", "actorId", "actorLink", "hidden"];
    if (!marksOf(options).written && relevant.some((key) => key in changed)) lookAt(token);
  });
  Hooks.on("deleteToken", ({ parent: scene, actorLink }) => {
    if (!scene || !isWriter() || !hasTerrain(scene)) return;
    notice(scene, { type: "look" });
    if (actorLink) attempt(releaseOrphans());
  });
}
