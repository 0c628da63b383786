import { tokenFor } from "../../foundry/hooks/actors";
import type { Character } from "../../rules/character";
import { listOf } from "../../rules/fields";
import { refusalOfCheck } from "../../rulesets/exalted/refusals";
import { isPerilous } from "./check";
import { act, characterAt } from "./rules";

/** The kinds that the rules refuse, and that no GM has allowed. */
export const refusedKinds = (who: Character, kinds: readonly string[]): string[] =>
  kinds.filter((kind) => refusalOfCheck(who, [kind]) !== undefined && !listOf(who.recall("allowed")).includes(kind));

/** Whether a check may be made. If not, its user is told why, and GMs get a card that allows the next try. */
export function mayTry(token: TokenDocument | undefined, kinds: readonly string[]): boolean {
  const who = characterAt(token);
  if (!token || !who) return true;
  const refused = refusedKinds(who, kinds).length > 0;
  const usesPass = kinds.some((kind) => listOf(who.recall("allowed")).includes(kind));
  if (refused || usesPass) act(token, "go-ahead", { kinds: refused ? kinds : [] });
  return !refused;
}

interface Charm {
  readonly actor: Actor | null;
  activate?: (this: Charm, ...args: unknown[]) => Promise<unknown>;
}

/** A Charm can also be used from the sheet, without the roller. */
export function guardCharms(): void {
  const charms: Charm = CONFIG.Item.documentClass.prototype;
  const activate = "activate" in charms ? charms.activate : undefined;
  if (!activate) return;
  charms.activate = async function (...args) {
    if (this.actor && isPerilous(this) && !mayTry(tokenFor(this.actor), ["perilous"])) return undefined;
    return activate.apply(this, args);
  };
}
