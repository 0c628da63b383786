import { suspended } from "../../foundry/suspended";
import { linkedTokens } from "../../foundry/read/characters";
import { catalogue } from "../../foundry/rulesets";
import { setting } from "../../foundry/settings";
import { systemSwitch } from "./settings";
import { cohortOf } from "./sheets";
import { fieldOf, isA } from "./system";

export const isAutomated = (): boolean =>
  !setting("paused") && !suspended() && catalogue().rulesets.some(({ id }) => id === "l5r");

export const leaderOf = (token: TokenDocument): Actor | undefined =>
  game.actors.get(String(fieldOf(cohortOf(token), "leader_actor_id")));

/** An army has no rings, so its token's checks are made by its cohort's leader, if there is one. */
export const whoRollsFor = (token: TokenDocument): Actor | undefined =>
  isA(token.actor, "army") ? leaderOf(token) : (token.actor ?? undefined);

function tokenOn(scene: Scene, actor: Actor): TokenDocument | undefined {
  const inBattle = systemSwitch(scene, "l5r:encounter") === "mass-battle";
  const led = inBattle ? scene.tokens.filter((token) => leaderOf(token) === actor) : [];
  const tokens = [...led, ...linkedTokens(scene, actor)];
  return tokens.find(({ object }) => object?.controlled) ?? tokens[0];
}

/** The token that makes an actor's roll. A token of that actor on some other scene does not count. */
export function rollerOf(actor: Actor | null | undefined): TokenDocument | undefined {
  if (!actor) return undefined;
  const scenes = [canvas.scene, game.scenes.active];
  return actor.token ?? scenes.flatMap((scene) => (scene && tokenOn(scene, actor)) ?? [])[0];
}
