import type { TokenWithActor, Wounds } from "../../foundry/system-adapter";
import type { Harm } from "../../rules/battlefield";
import { drain } from "../d20/wounds";
import { actorOf } from "./system";

/** The system works out the damage. Its `applyDamage` would also write it, and leave nothing to undo it by. */
export function damageWrites(token: TokenWithActor, harm: readonly Harm[]): Wounds {
  const actor = actorOf(token);
  const hp = actor.system.attributes?.hp;
  if (!hp) return { writes: [] };
  // One call for each instance of damage, since a damage threshold or a flat reduction counts against each.
  const parts = harm.flatMap(
    ({ amount, type }) => actor.calculateDamage([{ value: amount, type: type.trim().toLowerCase() }]) || [],
  );
  const taken = parts.reduce((sum, { value }) => sum + Math.max(0, Math.trunc(value)), 0);
  return drain(token, taken, { temp: hp.temp, value: hp.value });
}
