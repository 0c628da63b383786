import type { TokenWithActor } from "../../foundry/system-adapter";

/** What the adapter uses of an actor. Groups and encounters have next to none of it. */
interface Actor5e {
  readonly system: {
    readonly isCreature?: boolean;
    readonly abilities?: object;
    readonly attributes?: {
      readonly hp?: { readonly value: number | null; readonly temp: number | null; readonly max: number | null };
      readonly movement?: { readonly ignoredDifficultTerrain?: ReadonlySet<string> };
    };
    readonly traits?: Partial<Record<"ci" | "di", { readonly value: ReadonlySet<string> }>> & {
      readonly size?: string;
    };
    readonly skills?: Readonly<Record<string, { readonly passive?: number } | undefined>>;
    readonly details?: { readonly type?: { readonly value?: string } };
  };
  /** `false` if another module vetoes it. */
  calculateDamage(damages: { value: number; type: string }[]): readonly { value: number }[] | false;
  applyDamage(damages: { value: number; type: string }[]): Promise<unknown>;
  /** `null` if its dialog is dismissed. */
  rollSkill(config: { skill: string; target: number }): Promise<readonly { isSuccess?: boolean }[] | null>;
  rollSavingThrow(config: { ability: string; target: number }): Promise<readonly { isSuccess?: boolean }[] | null>;
}

export const actorOf = ({ actor }: TokenWithActor): Actor5e => actor as Actor & Actor5e;
