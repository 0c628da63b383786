import type { Placement } from "../../rules/battlefield";
import type { Character } from "../../rules/character";
import type { Check, Checks } from "../../rules/checks";
import { listOf } from "../../rules/fields";
import type { Step } from "../../rules/movement";
import { seenAs } from "../../rules/notes";
import type { Verdict } from "../../rules/ruleset";
import { say, type Text } from "../../rules/text";
import { deadlyAmong } from "./units";

/** The name that players see for the first hazard among the placements that would kill this unit. */
function threat(who: Character, placements: readonly Placement[]): Text | undefined {
  const found = deadlyAmong(who, placements);
  return found && seenAs(who.play, found.placement, found.hazard);
}

/** The placements that a step moves onto. A large unit that is leaving a hazard still covers a part of it. */
const steppedOnto = ({ from, to, left, entered }: Step): Placement[] =>
  entered.filter(({ id, area }) => !left.some((each) => each.id === id) || area.overlaps(to.subtract(from)));

export function barred(who: Character, steps: readonly Step[]): Text | undefined {
  const terrain = threat(who, steps.flatMap(steppedOnto));
  return terrain === undefined ? undefined : who.says("realms.refusal.hazard", { terrain });
}

export function forcedInto(who: Character, step: Step): Verdict {
  const terrain = threat(who, steppedOnto(step));
  if (terrain === undefined) return undefined;
  who.play.because(terrain, () => who.gain("dead"));
  return "stop";
}

export function placedUnder(who: Character, placement: Placement): void {
  const terrain = threat(who, [placement]);
  if (terrain === undefined || who.has("dead")) return;
  const answer = who.ask({
    to: "gm",
    topic: "hazard",
    prompt: who.says("realms.hazard.prompt", { terrain }),
    options: [
      { id: "kill", label: say("realms.hazard.kill") },
      { id: "spare", label: say("realms.hazard.spare") },
    ],
    fallback: "spare",
  });
  if (answer === "kill") who.play.because(terrain, () => who.gain("dead"));
}

/** In this game adjacent means sharing an edge, not a corner. */
function outOfReach({ roller, target, fields }: Check): boolean {
  if (!roller.has("wading") || listOf(fields.kinds).length === 0) return false;
  return !target || !roller.play.board.sharesEdge(roller.area, target.area);
}

export const checks: Checks = {
  fields: [{ id: "kinds", type: "choices", choices: ["attack", "spell"] }],
  assess: (check) => ({
    lines: [],
    totals: {},
    refused: outOfReach(check) ? check.roller.says("realms.refusal.wading") : undefined,
  }),
};
