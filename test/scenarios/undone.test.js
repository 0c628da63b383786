import { describe } from "vitest";
import { playAll } from "./play-all.js";

const withReplay = (step) => (["turn", "rounds"].includes(Object.keys(step)[0]) ? [step, { replay: true }] : [step]);

/** What these verbs do to the tracker is not taken back by `undo`. */
const isSlip = (step) => ["next", "back", "round", "initiative"].includes(Object.keys(step)[0]);

describe("a scenario whose turns are replayed and whose steps are all undone plays the same a second time", () => {
  playAll({
    core: 14,
    clients: "solo",
    vary: (steps) =>
      steps.some(isSlip) ? steps : [...steps.flatMap(withReplay), ...steps.map(() => ({ undo: true })), ...steps],
  });
});
