import type { TokenWithActor, Wounds } from "../../foundry/system-adapter";
import { asDocument } from "../../foundry/stored";
import { update, valueAt } from "../../foundry/write/writes";
import type { Harm } from "../../rules/battlefield";
import { say } from "../../rules/text";

export const isVehicle = ({ actor }: TokenWithActor): boolean => (actor.type as string) === "vehicle";

/** A player character at 0 hit points is dying, and terrain goes on hurting it. */
export const isNpc = ({ actor }: TokenWithActor): boolean => (actor.type as string) === "npc";

const pathOf = (pool: string): string => `system.attributes.hp.${pool}`;

/** Foresees what some hits take off the pools below `system.attributes.hp`, each of which is emptied before the next. */
export function drain(
  { actor, name, uuid }: TokenWithActor,
  harm: readonly Harm[],
  afterDefences: (harm: Harm) => number,
  pools: Readonly<Record<string, number | null>>,
): Wounds {
  const stored = Object.fromEntries(
    Object.keys(pools)
      .map(pathOf)
      .map((path) => [path, valueAt(asDocument(actor), path)]),
  );
  const after: Record<string, number> = {};
  let taken = 0;
  const each = harm.map((hit) => {
    const before = { ...stored, ...after };
    let left = (taken += afterDefences(hit));
    for (const [pool, held] of Object.entries(pools)) {
      const lost = Math.max(0, Math.min(left, held ?? 0));
      if (lost > 0) after[pathOf(pool)] = (held ?? 0) - lost;
      left -= lost;
    }
    return { harm: hit, before };
  });
  const write = { ...update(actor, after, say("systems.hitPoints", { name })), hits: { token: uuid, taken, each } };
  const remaining = after[pathOf("value")] ?? pools.value;
  return { taken, writes: each.length ? [write] : [], ...(typeof remaining === "number" && { left: remaining }) };
}
