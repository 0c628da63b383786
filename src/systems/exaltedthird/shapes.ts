import * as v from "valibot";
import { dataAt } from "./sheet";

// What the adapter needs of the system's roller. Whatever differs from this is left alone.

const targetSchema = v.object({
  id: v.string(),
  rollData: v.object({
    ...v.entriesFromList(["defense", "parry", "evasion", "hardness", "diceModifier", "damageModifier"], v.number()),
    defenseType: v.string(),
  }),
});

export const formSchema = v.object({
  rollType: v.string(),
  diceModifier: v.number(),
  targets: v.record(v.string(), targetSchema),
  addedCharms: v.array(v.unknown()),
  damage: v.object({ damageDice: v.number() }),
});

export type Target = v.InferOutput<typeof targetSchema> & { readonly actor: Actor };

/** The roller's `object`: the whole state of one roll. */
export interface Form {
  /** An attack steps through `accuracy`, `damage` and `damageResults`. */
  rollType: string;
  attackType: string;
  range: string;
  ability?: string;
  pool?: string;
  weapon?: { readonly ability?: string } | null;
  diceModifier: number;
  diceRollTotal: number | null;
  isFlurry: boolean;
  skipDialog: boolean;
  rollAccuracyOnce?: boolean;
  unblockableAttack?: boolean;
  undodgeableAttack?: boolean;
  unexpectedAttack?: boolean;
  specialAttacksList?: readonly { readonly id: string; readonly added: boolean }[];
  addedCharms: readonly object[];
  actorCombatant?: { readonly tokenId?: string | null; readonly sceneId?: string | null } | null;
  characterInitiative: number;
  originalInitiative?: number;
  damage: { damageDice: number; decisiveDamageType?: string };
  onslaughtAddition: number;
  targets: Record<string, Target>;
  // The roller fills in the rest from one target at a time, at each step.
  target?: Target | null;
  defense: number;
  hardness: number;
  isClash: boolean;
  targetSpecificDiceMod?: number;
  targetSpecificSuccessMod?: number;
  targetSpecificDamageMod?: number;
}

export interface Methods {
  roll(): Promise<unknown>;
  close(...args: unknown[]): Promise<unknown>;
  getSavedRollData(): Form;
  _resolveRoll(): Promise<void>;
  _attackRoll(): Promise<void>;
  _assembleDicePool(display: boolean): Promise<number>;
  _assembleDamagePool(display: boolean): Promise<number | string>;
  _updateRollerResources(): Promise<void>;
}

export interface Roller extends Methods {
  readonly actor: Actor | null;
  readonly object: Form;
  readonly rendered: boolean;
  readonly element: HTMLElement;
  readonly position: { readonly height: number | "auto" };
  render(): Promise<unknown>;
  setPosition(position: object): unknown;
}

export interface RollerClass {
  new (actor: Actor, options: object, object: object, data: object): Roller;
  readonly prototype: Roller;
  readonly DEFAULT_OPTIONS: {
    readonly form: { handler: (this: Roller, event: { type: string }, ...rest: unknown[]) => Promise<unknown> };
  };
}

const METHODS: readonly (keyof Methods)[] = [
  "roll",
  "close",
  "getSavedRollData",
  "_resolveRoll",
  "_attackRoll",
  "_assembleDicePool",
  "_assembleDamagePool",
  "_updateRollerResources",
];

export function rollerClass(): RollerClass | undefined {
  const Roller = ("exaltedthird" in game ? dataAt(game, "exaltedthird.RollForm") : undefined) as
    RollerClass | undefined;
  const { prototype, DEFAULT_OPTIONS: options } = (Roller ?? {}) as Partial<RollerClass>;
  if (!prototype || typeof dataAt(options ?? {}, "form.handler") !== "function") return undefined;
  return METHODS.every((name) => typeof prototype[name] === "function") ? Roller : undefined;
}

export const isAttack = ({ rollType }: Form): boolean => ["accuracy", "damage", "damageResults"].includes(rollType);
