import type { Field } from "../../rules/fields";
import type { Play } from "../../rules/play";
import { setSwitch } from "../../rules/switches";

export type Phase = "day" | "night";

/** The scene's darkness, from 0 to 1, at which night begins. */
const DUSK = 0.5;

export const phaseSwitches: readonly Field[] = [
  { id: "phase", type: "choice", choices: ["day", "night"], initial: "day" },
  { id: "cycle", type: "choice", choices: ["by-hand", "darkness", "rounds"], initial: "by-hand" },
];

export function phaseOf(play: Play): Phase {
  const night =
    play.switch("cycle") === "darkness" ? play.draft.field.darkness >= DUSK : play.switch("phase") === "night";
  return night ? "night" : "day";
}

export function alternate(play: Play): void {
  if (play.switch("cycle") === "rounds") setSwitch(play, play.id("phase"), phaseOf(play) === "day" ? "night" : "day");
}
