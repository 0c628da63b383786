import { suspended } from "../../foundry/suspended";
import { battlefieldOf } from "../../foundry/read/battlefield";
import { enabledIds } from "../../foundry/rulesets";
import { setting } from "../../foundry/settings";
import { submitAndNotify } from "../../foundry/network/commands";
import type { Battlefield } from "../../rules/battlefield";
import type { Character } from "../../rules/character";
import type { GameEvent } from "../../rules/events";
import type { Values } from "../../rules/fields";
import { survey } from "../../rules/resolve";

/** Whether the Exalted rules are running. If they are not, the adapter leaves the game system alone. */
export const inPlay = (): boolean => enabledIds().includes("exalted") && !setting("paused") && !suspended();

/** A token as the Exalted rules see it now. A window passes `knownField` as `read`; a roll reads the whole scene. */
export function characterAt(
  token: TokenDocument | undefined,
  read: (scene: Scene) => Battlefield = battlefieldOf,
): Character | undefined {
  if (!token?.parent || !inPlay()) return undefined;
  return survey(read(token.parent))
    .as("exalted")
    .find(token.id ?? "");
}

export function actionOf({ id }: TokenDocument, action: string, args: Values): GameEvent {
  return { type: "act", token: id ?? "", action: `exalted:${action}`, args };
}

export function act(token: TokenDocument, action: string, args: Values): void {
  if (token.parent) submitAndNotify(token.parent, actionOf(token, action, args));
}
