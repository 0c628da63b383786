import type { Character } from "../../rules/character";
import { type Effect, withRoll } from "../../rules/effects";
import { type Copyable, copyable } from "../../rules/recipes/copy";
import type { Value } from "../../rules/ruleset";
import { barrier, statusName } from "../../rules/statuses";
import { label, say } from "../../rules/text";
import { paysToll } from "../../rules/toll";

/** Each pool with the condition that a character has while it is at 0. The order breaks ties for the fullest pool. */
export const POOLS = { poise: "reeling", focus: "confused", momentum: "knocked-down" } as const;
export type Pool = keyof typeof POOLS;
export const pools = Object.keys(POOLS) as Pool[];

const TOLL = 4;

export const isMinion = (who: Character): boolean => who.is("minion");
export const isUnholy = (who: Character): boolean => who.is("undead") || who.is("demon");

/** A minion pays everything from its defense. */
const paying = (who: Character, pool: Pool): string => (isMinion(who) ? "defense" : pool);

export const poolName = (who: Character, pool: Pool) => label("value", who.play.id(paying(who, pool)));

export function lose(who: Character, pool: Pool, amount: number): void {
  who.add(paying(who, pool), -amount);
}

const pool = (id: Pool): Value => ({
  id,
  initial: 10,
  min: 0,
  shown: (who) => !isMinion(who),
  changed(who) {
    if (isMinion(who)) return;
    if (who.value(id) > 0) who.lose(POOLS[id]);
    else who.gain(POOLS[id]);
    if (pools.every((each) => who.value(each) === 0)) who.gain("defeated");
  },
});

export const values: readonly Value[] = [
  pool("poise"),
  pool("momentum"),
  pool("focus"),
  {
    id: "defense",
    initial: 10,
    min: 0,
    shown: isMinion,
    changed(who) {
      if (isMinion(who) && who.value("defense") === 0) who.gain("defeated");
    },
  },
  { id: "stress", initial: 0, min: 0 },
];

/** Giving a pool's condition empties the pool. */
export const empties =
  (id: Pool): Effect =>
  (who) => {
    if (!isMinion(who)) who.set(id, 0);
  };

/** Pay 4 from a pool, or suffer a condition. */
export const toll = (from: Pool, otherwise: string): Copyable =>
  copyable(
    (who) => {
      if (who.has(otherwise) || barrier(who, otherwise) !== undefined) return;
      const value = paying(who, from);
      const data = { amount: TOLL, pool: poolName(who, from), status: statusName(who, otherwise) };
      const pays = paysToll(who, {
        topic: `toll-${otherwise}`,
        value,
        amount: TOLL,
        welcome: otherwise === (isUnholy(who) ? "cursed" : "blessed"),
        prompt: who.says("forge.toll.prompt", { ...data, left: who.value(value), terrain: who.play.draft.cause ?? "" }),
        pay: say("forge.toll.pay", data),
        suffer: say("forge.toll.suffer", data),
      });
      if (!pays) who.gain(otherwise);
    },
    [{ type: "toll", value: from, amount: TOLL, otherwise: [{ type: "status", status: otherwise }] }],
    say("editor.lost.forge.minions"),
  );

/** Rolls one die, and takes its total from both pools. */
export const drain =
  (...from: [Pool, Pool]): Effect =>
  (who) => {
    if (who.has("defeated")) return;
    const drained = [...new Set(from.map((each) => paying(who, each)))];
    if (drained.every((each) => who.value(each) === 0)) return who.add("stress", 1);
    withRoll(who, "1d4", (total) => {
      for (const each of drained) who.add(each, -total);
    });
  };
