import type { Area, Board, Point, Wall } from "../geometry/types";
import type { Catalogue } from "./catalogue";
import type { Values } from "./fields";
import type { Id, Json } from "./ids";

/** A height on one level. Levels exist from V14; before that `level` is `null`. */
export interface Plane {
  readonly elevation: number;
  readonly level: string | null;
}

/** A token's top-left corner, as Foundry stores it. */
export interface Position extends Point, Plane {}

/** The levels and heights of a Region. */
export interface Extent {
  /** Empty for every level. */
  readonly levels: readonly string[];
  readonly bottom: number;
  readonly top: number;
  readonly topInclusive: boolean;
  /** The height at which its ground lies. */
  readonly floor: number;
}

/** When a terrain's time began, on its scene's clock, and in which combat. */
export interface Clock {
  readonly since: number;
  readonly combat: string | null;
}

/** One terrain over one area: a Region's terrain behaviour. */
export interface Placement {
  readonly id: string;
  readonly terrain: Id;
  readonly options: Values;
  readonly area: Area;
  readonly extent: Extent;
  /** `null` if it has no end, or its time has not begun. */
  readonly clock: Clock | null;
  /** Whether it is nothing but terrain that the module made, so that a like neighbour may be joined to it. */
  readonly plain: boolean;
}

export interface Placements {
  all(): Iterable<Placement>;
  get(id: string): Placement | undefined;
  overlapping(area: Area): readonly Placement[];
}

export type Memory = Readonly<Record<string, Json | undefined>>;

/**
 * What a status remembers. `count` is shown on the token; `held` is the scene whose terrain keeps it on; `source` is
 * the UUID of an Active Effect that it is a copy of.
 */
export type StatusState = Readonly<Record<string, Json>> & {
  readonly count?: number;
  readonly held?: string;
  readonly source?: string;
};

/** What an actor holds. Linked tokens share one. */
export interface Sheet {
  readonly id: string;
  /** Those left out have their initial value. */
  readonly values: Readonly<Record<Id, number | null>>;
  readonly traits: readonly Id[];
  readonly statuses: Readonly<Record<Id, StatusState>>;
  /** Statuses that the game system keeps off it. */
  readonly immunities?: readonly Id[];
}

export interface CharacterState {
  readonly id: string;
  readonly name: string;
  readonly hidden: boolean;
  readonly disposition: "friendly" | "neutral" | "hostile" | "secret";
  readonly position: Position;
  readonly flying: boolean;
  /** The running combat that it is in. */
  readonly combat: string | null;
  /** Its place in the tracker, even before the combat starts. */
  readonly combatant: string | null;
  readonly sheet: Sheet;
  readonly memory: Memory;
  footprint(at: Point): Area;
}

/** One scene as the rules see it. It is read on demand, so an event costs only what it touches. */
export interface Battlefield {
  readonly id: string;
  readonly catalogue: Catalogue;
  readonly board: Board;
  readonly placements: Placements;
  readonly memory: Memory;
  readonly worldTime: number;
  /** From 0 to 1. */
  readonly darkness: number;
  /** Whether the scene is the active one or has a running combat. Clocks start only then. */
  readonly live: boolean;
  setting(id: Id): Json | undefined;
  /** A scene switch that the game system decides. */
  systemSwitch(id: Id): Json | undefined;
  walls(level: string | null): readonly Wall[];
  characterIds(): readonly string[];
  character(id: string): CharacterState | undefined;
  /** The other tokens here that share its sheet. */
  twins(id: string): readonly string[];
}
