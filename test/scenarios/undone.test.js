import { describe } from "vitest";
import { playAll } from "./play-all.js";

const withReplay = (step) => (["turn", "rounds"].includes(Object.keys(step)[0]) ? [step, { replay: true }] : [step]);

describe("a scenario whose turns are replayed and whose steps are all undone plays the same a second time", () => {
  playAll({
    core: 14,
    clients: "solo",
    vary: (steps) => [...steps.flatMap(withReplay), ...steps.map(() => ({ undo: true })), ...steps],
  });
});
