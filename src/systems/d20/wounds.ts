import type { TokenWithActor, Wounds } from "../../foundry/system-adapter";
import { update } from "../../foundry/write/writes";
import { say } from "../../rules/text";

export const isVehicle = ({ actor }: TokenWithActor): boolean => (actor.type as string) === "vehicle";

/** A player character at 0 hit points is dying, and terrain goes on hurting it. */
export const isNpc = ({ actor }: TokenWithActor): boolean => (actor.type as string) === "npc";

/** Takes damage off the pools below `system.attributes.hp`, emptying each before the next. */
export function drain(
  { actor, name }: TokenWithActor,
  taken: number,
  pools: Readonly<Record<string, number | null>>,
): Wounds {
  const after: Record<string, number> = {};
  let left = taken;
  for (const [path, held] of Object.entries(pools)) {
    const lost = Math.min(left, held ?? 0);
    if (lost <= 0) continue;
    after[`system.attributes.hp.${path}`] = (held ?? 0) - lost;
    left -= lost;
  }
  const writes = left < taken ? [update(actor, after, say("systems.hitPoints", { name }))] : [];
  const remaining = after["system.attributes.hp.value"] ?? pools.value;
  return { taken, writes, ...(typeof remaining === "number" && { left: remaining }) };
}
