import type { SystemAdapter } from "../../foundry/system-adapter";
import { addCharacterSection } from "../../foundry/panel-sections";
import { attempt } from "../../foundry/words";
import { same } from "../../rules/ids";
import { DEFILEMENT } from "../../rulesets/l5r/defilement";
import { generic } from "../generic";
import { statuses } from "./afflicted";
import { whoRollsFor } from "./rollers";
import { systemSwitch, watchSettings } from "./settings";
import { traits, value } from "./sheets";
import { DEFILEMENT_TOPIC, system } from "./system";

/** Legend of the Five Rings (5th Edition). Features are detected, since a fork shares its id and version numbers. */
export const l5r5e: SystemAdapter = {
  ...generic,
  rulesets: ["l5r"],
  statuses,
  value,
  traits,
  switch: systemSwitch,
  rolls: ({ topic }) => topic === DEFILEMENT_TOPIC && system()?.DicePickerDialog !== undefined,
  roller(token, test) {
    const mayRoll = same(test, DEFILEMENT) && system()?.DicePickerDialog && whoRollsFor(token)?.isOwner;
    // The answer is given when the dice are kept, which may be on another client.
    return mayRoll ? async () => (await import("./scene-end")).reopen(token) : undefined;
  },
  start() {
    watchSettings();
    addCharacterSection("l5r", async () => (await import("./cohort-section")).cohortSection);
    attempt(import("./dice").then(({ watchDice }) => watchDice()));
  },
};
