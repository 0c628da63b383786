import type { Point, Shape, Space } from "../geometry/types.ts";

export const MODULE = "living-terrain";

/** One client's Foundry globals. Inside Foundry, `globalThis` is a seat. */
export interface Seat {
  readonly game: foundry.Game & ReadyGame;
  readonly canvas: Canvas | undefined;
  readonly CONFIG: CONFIG;
  readonly Hooks: typeof Hooks;
}

/** Where scenarios are played. */
export interface Table {
  /** At least one is a GM's. Players own the tokens in turn; with none, the first GM does. */
  readonly seats: readonly Seat[];
  /** Resolves when the clients have nothing more to do for now. It must give timers a chance to run. */
  settle(): Promise<void>;
  /** Hands over what the clients have thrown or logged since the last call. */
  takeErrors(): string[];
  /** Milliseconds after which a step that neither finishes nor asks has failed. */
  readonly patience: number;
}

export interface Result {
  readonly refused: string | false;
  readonly caught?: readonly string[];
  readonly winner?: string;
  readonly totals?: Readonly<Record<string, number | null>>;
}

export interface Question {
  readonly id: string;
  readonly token: string | null;
  readonly prompt: string;
  readonly options: readonly { readonly id: string }[];
  readonly fallback: string | number;
}

export interface PlacedTerrain {
  readonly region: string;
  readonly terrain: string;
  readonly layer: string;
  readonly spaces: readonly Space[];
  readonly elevation: number | null;
  readonly secondsLeft: number | null;
}

export type IdKind = "terrains" | "statuses" | "values" | "traits" | "actions" | "tags" | "switches" | "settings";
export type RulesetIds = { readonly id: string } & Readonly<Record<IdKind, readonly string[]>>;

type Fields = Readonly<Record<string, unknown>>;
type Where = { spaces: Space[] } | { shapes: Shape[] };
type Aim =
  { targets: TokenDocument[] } | { blast: { at: Point; radius: number } } | { line: { from: Point; to: Point } };
interface Quiet {
  quiet: boolean;
}

/** The public API as another module would declare it: scenarios may be played against any build. */
export interface Api {
  place(scene: Scene, terrain: string, where: Where, options?: Fields, how?: Quiet): Promise<Result>;
  erase(scene: Scene, where: Where): Promise<Result>;
  skill(scene: Scene, tag: string, aim: Aim): Promise<Result>;
  shove(token: TokenDocument, bearing: number, paces: number): Promise<Result>;
  give(token: TokenDocument, status: string, how?: Quiet): Promise<Result>;
  take(token: TokenDocument, status: string): Promise<Result>;
  set(token: TokenDocument, edits: { values?: Fields; traits?: Fields }, how?: Quiet): Promise<Result>;
  act(token: TokenDocument, action: string, args: Fields): Promise<Result>;
  check(token: TokenDocument, ruleset: string, fields: Fields, target?: TokenDocument): Result;
  resolve(token: TokenDocument, ruleset: string, fields: Fields, target?: TokenDocument): Promise<Result>;
  sees(viewer: TokenDocument, target: TokenDocument): boolean;
  setSwitches(scene: Scene, switches: Fields): Promise<Result>;
  endScene(scene: Scene): Promise<Result>;
  character(token: TokenDocument): {
    values: Readonly<Record<string, number | null>>;
    statuses: readonly string[];
    terrain: readonly string[];
  };
  terrain(scene: Scene): PlacedTerrain[];
  rulesets(): RulesetIds[];
  questions(): Question[];
  answer(question: string, value: string | number): Promise<unknown>;
  history(scene: Scene): { id: string; undone: boolean }[];
  undo(scene: Scene, id: string): Promise<Result>;
}

export function apiOf(seat: Seat): Api {
  const { api } = (seat.game.modules.get(MODULE) ?? {}) as { api?: Api };
  return found(api, `the API of ${MODULE}`);
}

export function found<T>(thing: T | null | undefined, what: string): T {
  if (thing === undefined || thing === null) throw new Error(`${what} is missing`);
  return thing;
}

export const messageOf = (error: unknown): string =>
  // An error from another client is no instance of this one's Error.
  typeof error === "object" && error !== null && "message" in error ? String(error.message) : String(error);
