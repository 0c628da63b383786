import type { TokenWithActor } from "../../foundry/system-adapter";

/** An immunity, weakness or resistance. It says for itself, exceptions and all, whether some damage is its concern. */
interface Trait {
  test(description: ReadonlySet<string>): boolean;
}

/** What the adapter uses of an actor. Loot and parties have no hit points, and only creatures have movement. */
interface ActorPF2e {
  readonly hitPoints: { readonly value: number; readonly temp: number; readonly max: number } | null;
  readonly hardness: number;
  readonly isDead: boolean;
  readonly attributes: {
    readonly hp?: { readonly sp?: { readonly value: number } };
    readonly immunities: readonly Trait[];
    readonly weaknesses: readonly (Trait & { readonly value: number })[];
    readonly resistances: readonly (Trait & { getDoubledValue(description: ReadonlySet<string>): number })[];
  };
  readonly system: {
    readonly movement?: {
      readonly terrain?: Record<"difficult" | "greater", { ignored: { environment: string; feature: string }[] }>;
    };
  };
  /** Takes a condition's slug, or an effect's source. */
  isImmuneTo(effect: string | object): boolean;
  isAffectedBy(damageType: string): boolean;
  getStatistic(slug: string): {
    roll(args: {
      dc: { value: number };
      token: TokenWithActor;
    }): Promise<{ options: { degreeOfSuccess?: number } } | null>;
  } | null;
}

interface GamePF2e {
  readonly settings: { readonly iwr: boolean; readonly variants: { readonly stamina: boolean } };
  readonly ConditionManager: { getCondition(slug: string): { toObject(): { flags?: object } } | null };
}

export const actorOf = ({ actor }: TokenWithActor): ActorPF2e => actor as Actor & ActorPF2e;

export const system = (): GamePF2e => (game as typeof game & { pf2e: GamePF2e }).pf2e;
