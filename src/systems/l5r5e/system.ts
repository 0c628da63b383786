// What the adapter uses of the game system.

export const DEFILEMENT_TOPIC = "l5r:defilement";

/** The system's dice picker. Its state is in `object`, and `_updateObject` makes the roll. */
export interface Picker {
  readonly object: {
    readonly ring: { readonly id: string };
    /** An NPC has only skill groups, so its `id` is often empty. */
    readonly skill: { readonly id: string; readonly cat: string };
    readonly difficulty: { value: number; hidden: boolean };
    readonly isInitiativeRoll?: boolean;
    /** Only the fork has these. */
    readonly actions?: Readonly<Record<string, boolean | undefined>>;
  };
  readonly _actor: Actor | null;
  readonly _item?: Item | null;
  readonly _target?: TokenDocument | null;
  _updateObject(...submission: unknown[]): Promise<unknown>;
  render(force: boolean): unknown;
  close(...options: unknown[]): Promise<unknown>;
  setPosition(position: { height: "auto" }): unknown;
}

export interface SystemRoll {
  l5r5e?: { actor?: Actor | null; rnkEnded?: boolean; livingTerrain?: unknown };
  toMessage: (this: SystemRoll, ...options: unknown[]) => Promise<unknown>;
}

interface System {
  readonly DicePickerDialog?: new (options: object) => Picker;
  readonly RollL5r5e?: { readonly prototype: SystemRoll };
}

export const system = (): System | undefined => (game as { l5r5e?: System }).l5r5e;

/** A field of an actor's or an item's system data. */
export const fieldOf = (document: object | null | undefined, path: string): unknown =>
  document ? foundry.utils.getProperty(document, `system.${path}`) : undefined;

export const isA = (document: { type: string } | null | undefined, type: string): boolean => document?.type === type;
