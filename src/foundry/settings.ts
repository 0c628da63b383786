import { INTERLUDE, onInterludeChange } from "./interlude";
import { MODULE } from "./module";

/** An option's id, with the words of the question and the option as they were, to show what was saved. */
export type StandingAnswer = Readonly<{ answer: string; prompt: string; label: string }>;

export interface Settings {
  /** Empty for the game system's default. */
  rulesets: readonly string[];
  /** Attribute paths by value id. */
  "value-paths": Readonly<Record<string, string>>;
  /** The definitions of the world's own terrain, which `custom.ts` reads. */
  "custom-terrains": readonly unknown[];
  /** Seconds; 0 is never. */
  "question-timeout": number;
  /** The GM's answers by topic, for questions that are about no character. */
  "standing-answers": Readonly<Record<string, StandingAnswer>>;
  "player-skills": "allow" | "confirm" | "forbid";
  paused: boolean;
  [INTERLUDE]: string;
  /** Whether the GMs have had the card for a first run. */
  greeted: boolean;
}

export const settings = (): Gaps.Settings => game.settings;

export const setting = <Key extends keyof Settings>(key: Key): Settings[Key] =>
  settings().get(MODULE, key) as Settings[Key];

export const changeSetting = <Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<unknown> =>
  settings().set(MODULE, key, value);

const shown = (key: string) => ({
  config: true,
  name: `LIVING_TERRAIN.setting.${key}.name`,
  hint: `LIVING_TERRAIN.setting.${key}.hint`,
});

export function registerSettings(onRulesChange: () => void): void {
  const register = <Key extends keyof Settings>(key: Key, data: { default: Settings[Key] } & Record<string, unknown>) =>
    settings().register(MODULE, key, { scope: "world", config: false, ...data });

  register("rulesets", { type: Array, default: [], onChange: onRulesChange });
  register("value-paths", { type: Object, default: {}, onChange: onRulesChange });
  register("custom-terrains", { type: Array, default: [], onChange: onRulesChange });
  register("greeted", { type: Boolean, default: false });
  register(INTERLUDE, { type: String, default: "", onChange: onInterludeChange });
  register("standing-answers", { type: Object, default: {} });
  register("question-timeout", {
    ...shown("question-timeout"),
    type: Number,
    default: 60,
    range: { min: 0, max: 600, step: 5 },
  });
  register("player-skills", {
    ...shown("player-skills"),
    type: String,
    default: "confirm",
    choices: {
      allow: "LIVING_TERRAIN.setting.player-skills.allow",
      confirm: "LIVING_TERRAIN.setting.player-skills.confirm",
      forbid: "LIVING_TERRAIN.setting.player-skills.forbid",
    },
  });
  register("paused", { ...shown("paused"), type: Boolean, default: false, onChange: onRulesChange });
}
