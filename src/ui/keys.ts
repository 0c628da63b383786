import { MODULE } from "../foundry/module";
import { attempt } from "../foundry/words";
import { activeTool } from "./controls";

interface Binding {
  readonly key: string;
  readonly modifiers?: string[];
  readonly reservedModifiers?: string[];
  readonly repeat?: boolean;
  /** For players too. */
  readonly everyone?: boolean;
  /** When the key is ours. By default, while the Terrain group is active; at other times it is Foundry's. */
  readonly when?: () => boolean;
}

export const inTerrainGroup = (): boolean => activeTool() !== undefined;

export function bind(action: string, binding: Binding, run: (shift: boolean) => Promise<unknown> | void): void {
  const { key, modifiers = [], reservedModifiers = [], repeat = false, everyone, when = inTerrainGroup } = binding;
  (game.keybindings as Gaps.Keybindings).register(MODULE, action, {
    name: `LIVING_TERRAIN.keys.${action}`,
    editable: [{ key, modifiers }],
    reservedModifiers,
    repeat,
    restricted: !everyone,
    precedence: CONST.KEYBINDING_PRECEDENCE.PRIORITY,
    onDown({ isShift }: { isShift: boolean }) {
      if (!when()) return false;
      attempt(Promise.resolve(run(isShift)));
      return true;
    },
  });
}
