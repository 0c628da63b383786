import type { GenericSchema } from "valibot";
import type { Area } from "../geometry/types";
import type { Placement, Plane, StatusState } from "./battlefield";
import type { Character } from "./character";
import type { Checks } from "./checks";
import type { Field, Values } from "./fields";
import type { Motion, Pattern } from "./looks";
import type { Pace, Step } from "./movement";
import type { Play } from "./play";
import type { Text } from "./text";

// Everything here uses ids that are short for `<ruleset>:<id>`.

/** Terrains of one layer compete for a space. Layers of different rulesets never meet, unless `of` says so. */
export interface Layer {
  /** Ground is touched only on its floor. A cloud or an area fills its Region's heights; clouds are drawn over tokens. */
  readonly id: "ground" | "cloud" | "area";
  readonly conflict: "ask" | "replace" | "overlap";
  /** The ruleset whose layer this is, if it is not the terrain's own. */
  readonly of?: string;
}

/** What a row of a table shows. A user's own row brings its words; any other has them in `lang/`. */
export interface Entry {
  readonly id: string;
  /** A file in `assets/icons`, without its ending. */
  readonly icon: string;
  readonly name?: string;
  readonly rule?: string;
}

export interface Look {
  readonly colour: string;
  /** So that colour is never the only sign of what a terrain is. */
  readonly pattern: Pattern;
  readonly motion?: Motion;
}

/** What one tag does to one terrain, in the spaces that it hits. */
export interface Reaction {
  readonly leaves: readonly Leaving[];
  /** Everything of this kind that is connected to a hit space reacts too. */
  readonly connected?: boolean;
  /** With this option set, the terrain itself stays. */
  readonly survivesIf?: string;
  /** The terrain itself always stays. */
  readonly stays?: boolean;
}

export interface Leaving {
  readonly terrain: string;
  readonly options?: Values;
  /** For what is left in another layer: whether it gives way to other terrain there, or the GM is asked. */
  readonly conflict?: "keep" | "ask";
}

export interface Terrain extends Entry {
  readonly layer: Layer;
  readonly look: Look;
  readonly options?: readonly Field[];
  /** Extra paces for each pace into it. Only the dearest terrain under a token is paid for. */
  readonly cost?: number;
  /** In rounds; absent or `null` is for ever. */
  readonly lasts?: (options: Values) => number | null;
  /** While this scene switch is on, it goes when the round ends. */
  readonly goneWith?: string;
  readonly reactions?: Readonly<Record<string, Reaction>>;
  /** A character that `kindle`s sets off its reaction to fire. */
  readonly fuel?: boolean;
  /** A shoved pace onto it goes one space further. */
  readonly slides?: boolean;
  /** Other terrains that a placement with these options also is. */
  readonly countsAs?: (options: Values) => readonly string[];
  /** Paces of dim light beyond its edge. */
  readonly light?: number;
  /** Whether it can hide tokens; the ruleset's `hides` says when. */
  readonly obscures?: boolean;
  /** How many paces deep the map is seen in terrain that obscures. One, unless this says otherwise. */
  readonly seenInto?: (play: Play) => number;
  /** Told to the GM when it is placed. */
  readonly reminder?: (options: Values) => Text | undefined;
  /** Another terrain, drawn as a plate in the centre of each of its spaces. */
  readonly inset?: (options: Values) => string | undefined;
  /** A few words on what applies there just now. The map marks such a placement, and says them on hover. */
  readonly badge?: (play: Play, placement: Placement) => Text | undefined;
}

/** Several terrains that are placed together. */
export interface Preset extends Entry {
  readonly terrains: readonly string[];
}

export interface Status extends Entry {
  readonly replaces?: readonly string[];
  readonly blocks?: readonly string[];
  /** A trait that keeps it off. */
  readonly immunity?: string;
  /** Paces of dim light round its token. */
  readonly light?: number;
  /** Only the rules give it, so it is in neither the Token HUD nor the compendium. */
  readonly unlisted?: boolean;
  /** Marks the combatant defeated. */
  readonly defeats?: boolean;
  /** It is this one of the game system's own status effects. */
  readonly native?: string;
  /** It is an Active Effect with this source data. */
  readonly effect?: Values;
  readonly gained?: (who: Character) => void;
  /** It is given by hand to one who has it already. */
  readonly again?: (who: Character) => void;
  readonly lost?: (who: Character) => void;
}

export interface Value {
  readonly id: string;
  readonly initial: number | null;
  readonly min?: number;
  /** It is the initiative of the token's combatant, and unset without one. */
  readonly tracker?: boolean;
  /** Whether this character has any use for it. */
  readonly shown?: (who: Character) => boolean;
  /** Runs however it changed: by a rule, in the panel or on the game system's sheet. */
  readonly changed?: (who: Character) => void;
}

export interface Action {
  readonly id: string;
  readonly fields?: readonly Field[];
  /** Whether the character panel offers it. */
  readonly shown?: (who: Character) => boolean;
  /** What its form holds at first. */
  readonly prefill?: (who: Character) => Values;
  /** Why it cannot be done now. A GM may override this. */
  readonly refusal?: (who: Character, args: Values) => Text | undefined;
  readonly perform: (who: Character, args: Values) => void;
}

/** A skill on its way: `area` may be widened before anything reacts. */
export interface Skill {
  readonly tag: string;
  readonly shape: "targets" | "blast" | "line" | "area";
  readonly plane: Plane;
  readonly area: Area;
}

/** `stop` ends the move or shove in this space. */
export type Verdict = "stop" | undefined;

export interface Triggers {
  /** The character still stands where the step begins; `stop` leaves it there. */
  readonly beforeStep?: (who: Character, step: Step) => Verdict;
  /** The character stands where the step ends. */
  readonly step?: (who: Character, step: Step) => Verdict;
  /** A shove met an obstacle with so many paces not begun. */
  readonly collision?: (who: Character, pacesLeft: number) => void;
  readonly turnStart?: (who: Character) => void;
  readonly turnEnd?: (who: Character) => void;
  readonly roundEnd?: (play: Play) => void;
  readonly combatEnd?: (who: Character) => void;
  readonly sceneEnd?: (play: Play) => void;
  /** One of this ruleset's terrains appeared under the character. */
  readonly placedUnder?: (who: Character, placement: Placement) => void;
  /** The character is in the area of a skill with one of this ruleset's tags. */
  readonly caught?: (who: Character, skill: Skill) => void;
  /** An event that touched the character, or the terrain under it, is over. */
  readonly settled?: (who: Character) => void;
}

/** One game's rules. The engine knows games only through this. */
export interface Ruleset {
  readonly id: string;
  /** A user's own ruleset brings its name. */
  readonly name?: string;
  /** In the order in which they act on a token that is in several. */
  readonly terrains: readonly Terrain[];
  readonly presets?: readonly Preset[];
  readonly statuses: readonly Status[];
  readonly values?: readonly Value[];
  /** One that ends in a colon takes a parameter after it. */
  readonly traits?: readonly string[];
  /** Those of its traits that are a GM's ruling, which a player can neither give nor take. */
  readonly gmTraits?: readonly string[];
  /** Further traits that a character can have, but which change nothing, so that no form offers them. */
  readonly idleTraits?: readonly string[];
  readonly actions?: readonly Action[];
  readonly tags?: readonly string[];
  /** Named sizes for dropped terrain, offered instead of plain paces. Each is a radius round the drop's space. */
  readonly sizes?: (play: Play) => readonly { readonly label: Text; readonly paces: number }[];
  /** Per scene. */
  readonly switches?: readonly Field[];
  /** Per world. */
  readonly settings?: readonly Field[];
  /** The shape of what it keeps with `Character.remember`, by key. A token that holds anything else is reported. */
  readonly memory?: Readonly<Record<string, GenericSchema>>;
  readonly checks?: Checks;
  readonly on?: Triggers;
  /** What `Character.later` puts off, by id. */
  readonly followUps?: Readonly<Record<string, (who: Character, args: Readonly<Record<string, unknown>>) => void>>;
  /** Starts one measurement; the result gives the extra paces for each step of it, in order. */
  readonly meter?: (who: Character) => (pace: Pace) => number;
  /** Why a whole move or shove may not begin. A shove has no steps yet. */
  readonly refusesMove?: (who: Character, how: "move" | "shove", steps: readonly Step[]) => Text | undefined;
  /** The statuses that the character has only for as long as it stands where it does. */
  readonly holds?: (who: Character) => Readonly<Record<string, StatusState>>;
  /** The area that a skill really takes in. */
  readonly widens?: (play: Play, skill: Skill) => Area;
  readonly hides?: (viewer: Character, target: Character) => boolean;
}
