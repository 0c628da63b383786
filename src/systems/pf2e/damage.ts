import type { TokenWithActor, Wounds } from "../../foundry/system-adapter";
import type { Harm } from "../../rules/battlefield";
import { drain } from "../d20/wounds";
import { actorOf, system } from "./system";

const TYPES = new Map([
  ["lightning", "electricity"],
  ["thunder", "sonic"],
  ["psychic", "mental"],
  ["necrotic", "void"],
]);

const CATEGORIES = {
  physical: ["bleed", "bludgeoning", "piercing", "slashing"],
  energy: ["acid", "cold", "electricity", "fire", "force", "sonic", "vitality", "void"],
};

/** The statements that the system's immunities, weaknesses and resistances are tested against. */
export function describe(type: string): Set<string> {
  const categories = Object.entries(CATEGORIES).filter(([, types]) => types.includes(type));
  return new Set(["damage", `damage:type:${type}`, ...categories.map(([name]) => `damage:category:${name}`)]);
}

/** Immunity first, then the highest weakness, then the highest resistance. */
function afterDefences(token: TokenWithActor, { amount, type: given }: Harm): number {
  if (amount <= 0 || !system().settings.iwr) return amount;
  const actor = actorOf(token);
  const word = given.trim().toLowerCase();
  const wanted = TYPES.get(word) ?? word;
  const known = (CONFIG as Gaps.ConfigPF2e).PF2E.damageTypes;
  const type = Object.hasOwn(known, wanted) ? wanted : "untyped";
  const description = describe(type);
  const applies = (trait: { test(description: Set<string>): boolean }) => trait.test(description);
  const { immunities, weaknesses, resistances } = actor.attributes;
  if (!actor.isAffectedBy(type) || immunities.some(applies)) return 0;
  const weakness = Math.max(0, ...weaknesses.filter(applies).map(({ value }) => value));
  const resistance = Math.max(0, ...resistances.filter(applies).map((each) => each.getDoubledValue(description)));
  return amount + weakness - resistance;
}

/** The system's own `applyDamage` cannot be asked without writing, and its writes would not be the card's to undo. */
export function damageWrites(token: TokenWithActor, harm: readonly Harm[]): Wounds {
  const { hitPoints, hardness, isDead, attributes } = actorOf(token);
  if (!hitPoints?.max || isDead) return { writes: [] };
  const taken = harm.reduce((sum, damage) => sum + Math.max(0, afterDefences(token, damage) - hardness), 0);
  const stamina = system().settings.variants.stamina ? attributes.hp?.sp?.value : undefined;
  return drain(token, taken, { temp: hitPoints.temp, "sp.value": stamina ?? 0, value: hitPoints.value });
}
