import type { Placement } from "../../rules/battlefield";
import type { Character } from "../../rules/character";
import { type Field, flag } from "../../rules/fields";
import type { Play } from "../../rules/play";
import type { Layer, Look, Preset, Terrain } from "../../rules/ruleset";
import { seenInto } from "./ranges";

export const RINGS = ["air", "earth", "fire", "water", "void"];

const FEATURE: Layer = { id: "area", conflict: "overlap" };
const rings: Field = { id: "rings", type: "choices", choices: RINGS, initial: [], required: true };
const climb = flag("climb");

const quality = (id: string, icon: string, look: Look, more: Partial<Terrain> = {}): Terrain => ({
  id,
  icon,
  look,
  layer: FEATURE,
  ...more,
});

export const qualities: readonly Terrain[] = [
  // Core Rulebook, p. 267
  quality("dangerous", "hazard-sign", { colour: "#d1432f", pattern: "barbs" }),
  quality("defiled", "candle-skull", { colour: "#7b3fa0", pattern: "drips" }),
  quality("entangling", "thorny-vine", { colour: "#4e8f3a", pattern: "knots" }),
  quality("hallowed", "shinto-shrine", { colour: "#e8c547", pattern: "halos" }, { options: [rings] }),
  quality("imbalanced", "yin-yang", { colour: "#d9559f", pattern: "zigzags" }, { options: [rings] }),
  quality("obscuring", "fog", { colour: "#8a97a8", pattern: "dashes" }, { obscures: true, seenInto }),
  // Fields of Victory, p. 122
  quality("confining", "cave-entrance", { colour: "#8a5a35", pattern: "bars" }),
  quality("elevated", "mountaintop", { colour: "#e08a3c", pattern: "peaks" }, { options: [climb] }),
  quality("open", "horizon-road", { colour: "#7cc7b8", pattern: "dots" }),
  quality("recessed", "hole", { colour: "#3b6fb5", pattern: "dips" }, { options: [climb] }),
];

export const presets: readonly Preset[] = [
  { id: "cliff", icon: "sea-cliff", terrains: ["elevated", "dangerous"] },
  { id: "river", icon: "river", terrains: ["entangling", "recessed"] },
  { id: "forest", icon: "forest", terrains: ["entangling", "obscuring"] },
  { id: "town", icon: "village", terrains: ["confining", "obscuring"] },
  { id: "tunnel", icon: "underground-cave", terrains: ["confining", "obscuring"] },
  { id: "valley", icon: "valley", terrains: ["confining", "recessed"] },
  { id: "bridge", icon: "japanese-bridge", terrains: ["confining"] },
  { id: "road", icon: "road", terrains: ["open"] },
];

const NEWER = ["confining", "elevated", "open", "recessed"];

const applies = (play: Play, id: string): boolean =>
  !NEWER.includes(id) || play.switch("encounter") !== "duel" || play.setting("new-terrain-in-duels") === true;

/** The features that give a character one quality, where it stands or among these placements. */
export function features(who: Character, id: string, placements: readonly Placement[] = who.placements()): Placement[] {
  const found = placements.filter(({ terrain }) => terrain === who.play.id(id));
  return found.length && applies(who.play, id) ? found : [];
}

/** Those among `these` that are not among `those`. */
export const without = (these: readonly Placement[], those: readonly Placement[]): Placement[] =>
  these.filter(({ id }) => !those.some((other) => other.id === id));
