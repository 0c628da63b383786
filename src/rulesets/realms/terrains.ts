import type { Placement } from "../../rules/battlefield";
import type { Values } from "../../rules/fields";
import { shortId } from "../../rules/ids";
import type { Play } from "../../rules/play";
import type { Terrain } from "../../rules/ruleset";
import { say } from "../../rules/text";
import { type Phase, phaseOf } from "./phase";

interface Row extends Pick<Terrain, "id" | "icon" | "look"> {
  /** The phases in which it hinders. */
  readonly hinders?: readonly Phase[];
  readonly hazard?: boolean;
}

// Players tell terrain by the colour of its bricks, so these are the game's own colours.
const rows: readonly Row[] = [
  { id: "grass", icon: "grass", look: { colour: "#2e9440", pattern: "tufts" } },
  { id: "rock", icon: "stone-pile", look: { colour: "#85898c", pattern: "stones" } },
  { id: "dirt", icon: "dig-hole", look: { colour: "#6e4322", pattern: "clods" } },
  { id: "ash", icon: "burning-embers", look: { colour: "#1d1d20", pattern: "cinders" } },
  { id: "sand", icon: "sand-castle", look: { colour: "#dcc48e", pattern: "grains" } },
  { id: "structural", icon: "castle", look: { colour: "#a4553f", pattern: "bricks" } },
  { id: "snow", icon: "snowing", look: { colour: "#f7f9fb", pattern: "drifts" }, hinders: ["night"] },
  { id: "desert", icon: "desert", look: { colour: "#d2b074", pattern: "dunes" }, hinders: ["day"] },
  {
    id: "shallow-water",
    icon: "waves",
    look: { colour: "#7cc7ee", pattern: "ripples", motion: "flow" },
    hinders: ["day", "night"],
  },
  { id: "deep-water", icon: "big-wave", look: { colour: "#123c8f", pattern: "swells", motion: "flow" }, hazard: true },
  { id: "lava", icon: "lava", look: { colour: "#f57c12", pattern: "embers", motion: "flow" }, hazard: true },
];

const byId = new Map(rows.map((row) => [row.id, row]));

const plateOf = ({ plate }: Values): string | undefined => (typeof plate === "string" ? plate : undefined);

/** A space's base and centre plate; nothing for another game's terrain. */
function partsOf(play: Play, { terrain, options }: Placement): Row[] {
  const base = shortId(terrain);
  return terrain === play.id(base) ? [base, plateOf(options) ?? base].flatMap((id) => byId.get(id) ?? []) : [];
}

/** The terrain that hinders there just now: base and plate have to match. */
export function hindrance(play: Play, placement: Placement): string | undefined {
  const [base, plate] = partsOf(play, placement);
  return base === plate && base?.hinders?.includes(phaseOf(play)) ? base.id : undefined;
}

/** Either part of a space makes it a hazard. */
export const hazards = (play: Play, placement: Placement): string[] =>
  partsOf(play, placement).flatMap(({ id, hazard }) => (hazard ? [id] : []));

const harms = (row: Row) => row.hinders ?? row.hazard;
const immunity = ({ id }: Row) => `immune-${id}`;

/** Every terrain has an immunity trait, but it changes nothing unless the terrain hinders or kills. */
export const immunities = ["immune-hindering", ...rows.filter(harms).map(immunity)];
export const idleImmunities = rows.filter((row) => !harms(row)).map(immunity);

export const terrains: readonly Terrain[] = rows.map(({ id, icon, look }) => ({
  id,
  icon,
  look,
  layer: { id: "ground", conflict: "replace" },
  options: [{ id: "plate", type: "choice", of: "terrain", choices: [...byId.keys()], initial: id }],
  countsAs: (options) => [plateOf(options) ?? id],
  inset: (options) => plateOf(options) ?? id,
  badge: (play, placement) => (hindrance(play.as("realms"), placement) ? say("realms.note.hinders") : undefined),
}));
