import { stableId } from "../../rules/entries";
import { questionsOn } from "../events/questions";
import { ourOptionsIn } from "../module";
import { isWriter, observe } from "../network/submit";
import { linkedTokens } from "../read/characters";
import { concernsUs } from "../read/movers";
import { hasTerrain } from "../read/regions";
import { suspended } from "../suspended";
import { systemAdapter, type TokenWithActor } from "../system-adapter";
import { attempt } from "../words";
import { apply } from "../write/apply";
import { switchedOff } from "../write/effects";
import { reportChange } from "./actors";

// Statuses that terrain holds on an actor, when tokens and scenes come and go.

/** A linked actor outlives its token, so what terrain held on it has to go when no token of its is left on that scene. */
async function releaseOrphans(): Promise<void> {
  if (suspended()) return;
  for (const actor of game.actors) {
    const token = { actor, name: actor.name } as TokenWithActor;
    const inForce = Object.entries(systemAdapter().statuses.read(token)).map(([id, { held }]) => [id, held] as const);
    for (const [id, held] of [...inForce, ...Object.entries(switchedOff(actor))]) {
      if (held === undefined || linkedTokens(game.scenes.get(held), actor).length) continue;
      await apply(systemAdapter().statuses.write(token, id, null, stableId(id)));
    }
  }
}

function placed(token: TokenDocument): void {
  if (token.parent && token.id && concernsUs(token)) observe(token.parent, { type: "look", tokens: [token.id] });
}

export function watchHeldStatuses(): void {
  // One run at a time, so that a batch of deleted tokens does not delete an effect twice.
  let running = Promise.resolve();
  function release(): void {
    if (isWriter()) attempt((running = running.then(releaseOrphans, releaseOrphans)));
  }

  /** An actor has lost a token, and may have others on the scene that hold nothing. */
  function left(scene: Scene | null): void {
    if (scene && isWriter() && (hasTerrain(scene) || questionsOn(scene).length > 0)) observe(scene, { type: "look" });
    release();
  }

  for (const hook of ["livingTerrain.catchUp", "livingTerrain.rulesChanged", "deleteScene", "createActor"] as const)
    Hooks.on(hook, release);
  Hooks.on("createToken", placed);
  Hooks.on("updateToken", (token, changed, options) => {
    if (ourOptionsIn(options).written) return;
    const among = (...keys: string[]) => keys.some((key) => key in changed);
    if (among("actorId", "actorLink")) {
      placed(token);
      left(token.parent);
    } else if (among("width", "height", "disposition", "movementAction", "hidden") && concernsUs(token)) {
      reportChange(token, {});
    }
  });
  Hooks.on("deleteToken", ({ parent }) => left(parent));
}
