import type { Character } from "../../rules/character";
import type { Step } from "../../rules/movement";
import { seenAs } from "../../rules/notes";
import type { Verdict } from "../../rules/ruleset";
import { label } from "../../rules/text";
import { passes } from "../../rules/trials";
import { features, without } from "./qualities";

/** The GM is asked at the edge of a feature that has to be climbed, once for each quality. */
export function climb(who: Character, { how, left, entered }: Step): Verdict {
  if (how !== "move") return undefined;
  for (const quality of ["elevated", "recessed"]) {
    const feature = without(features(who, quality, entered), left).find(({ options }) => options.climb);
    if (!feature) continue;
    const prompt = who.says("l5r.ask.climb", { terrain: label("terrain", feature.terrain) });
    if (passes(who, { topic: "climb", to: "gm", prompt, fallback: "pass" })) continue;
    who.play.because(seenAs(who.play, feature), () => who.note("l5r.note.failedClimb"));
    who.notice([feature.id]);
    return "stop";
  }
  return undefined;
}
