import type { Cue } from "../../rules/draft";
import { say } from "../../rules/text";
import { publicKnowledge } from "../read/known";
import { idsOfPlacement } from "../read/regions";
import { attempt, notify } from "../words";

/** The macros that terrain may run. It runs them as a GM, so a player's macro of the same name must not count. */
export const gmMacros = (): Macro[] => game.macros.filter(({ author }) => author?.isGM === true);

async function setOff(scene: Scene, cue: Cue): Promise<unknown> {
  if ("sound" in cue) return foundry.audio.AudioHelper.play({ src: cue.sound }, publicKnowledge(scene).ofScene);
  const macro = gmMacros().find(({ name }) => name === cue.macro);
  if (!macro) return notify("warn", say("recipe.noMacro", { macro: cue.macro }));
  const [token, region] = [scene.tokens.get(cue.token), scene.regions.get(idsOfPlacement(cue.placement).region)];
  const scope = { actor: token?.actor ?? undefined, token: token?.object ?? undefined, scene, region };
  return macro.execute(scope);
}

/** Plays an event's sounds and runs its macros. Nothing waits for them, since a macro may itself wait for the queue. */
export function setOffCues(scene: Scene, cues: readonly Cue[]): void {
  for (const cue of cues) attempt(setOff(scene, cue));
}
