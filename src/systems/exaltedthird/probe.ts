import { type Form, isAttack, type Roller, type RollerClass } from "./shapes";
import { dataAt, MOUNTED } from "./sheet";
import { meaningsOf } from "./statuses";

// What the system adds for a status is measured, not assumed: its roller is set up twice, unseen and unrolled, for
// blank actors with and without the statuses of the real ones. The difference is the system's share.

export interface Share {
  /** In the pool. */
  readonly dice: number;
  /** The part of that which is kept in the form's dice modifier, and so in a saved roll. */
  readonly modifier: number;
  readonly targets: Readonly<Record<string, { dice: number; parry: number; evasion: number } | undefined>>;
}

const effectsOf = (actor: Actor) => actor.effects.filter((effect) => meaningsOf(effect).length > 0);

/** An actor that is never stored, with only what the system's handling of our statuses looks at. */
function blankCopy(actor: Actor, withStatuses: boolean): Actor {
  const effects = effectsOf(actor).map(({ name, statuses, disabled }) => ({ name, statuses: [...statuses], disabled }));
  const weapons = actor.items.filter(
    (item) => (item.type as string) === "weapon" && dataAt(item, "system.equipped") === true,
  );
  const items = weapons.map((item) => {
    const weapontags = { value: dataAt(item, "system.traits.weapontags.value") };
    return { name: item.name, type: item.type, system: { equipped: true, traits: { weapontags } } };
  });
  const speedbonus = { value: dataAt(actor, "system.mount.speedbonus.value") };
  const mount = { mounted: withStatuses && dataAt(actor, MOUNTED) === true, speedbonus };
  const system = { mount, battlegroup: dataAt(actor, "system.battlegroup") === true };
  const data = { name: actor.name, type: "npc", system, items, effects: withStatuses ? effects : [] };
  return new CONFIG.Actor.documentClass(data as Actor.CreateData);
}

function buildTestRoller(Roller: RollerClass, actor: Actor, form: Form, withStatuses: boolean): Roller {
  const { attackType, range, rollType, targets } = form;
  const weapon = { weapontype: range === "close" ? "melee" : "ranged" };
  const moves = rollType === "rush" || rollType === "disengage";
  const data = isAttack(form)
    ? { rollType: "accuracy", attackType, weapon }
    : { rollType: moves ? rollType : "ability" };
  const copies = Object.values(isAttack(form) ? targets : {}).map(({ id, actor }) => ({
    id,
    actor: blankCopy(actor, withStatuses),
  }));
  // The roller takes its targets from the user. Nothing else runs before they are put back.
  const { user } = game;
  const real = user.targets;
  Object.assign(user, { targets: new Set(copies) });
  try {
    return new Roller(blankCopy(actor, withStatuses), {}, {}, data);
  } finally {
    Object.assign(user, { targets: real });
  }
}

export async function measureShare(Roller: RollerClass, actor: Actor, form: Form): Promise<Share> {
  const everyone = [actor, ...Object.values(form.targets).map((target) => target.actor)];
  if (!everyone.some((each) => effectsOf(each).length > 0 || dataAt(each, MOUNTED) === true))
    return { dice: 0, modifier: 0, targets: {} };
  const [full, bare] = [buildTestRoller(Roller, actor, form, true), buildTestRoller(Roller, actor, form, false)];
  const targets = Object.values(full.object.targets).map(({ id, rollData }) => {
    const more = (key: "diceModifier" | "parry" | "evasion") =>
      rollData[key] - (bare.object.targets[id]?.rollData[key] ?? NaN);
    return [id, { dice: more("diceModifier"), parry: more("parry"), evasion: more("evasion") }] as const;
  });
  const dice = (await full._assembleDicePool(false)) - (await bare._assembleDicePool(false));
  const modifier = full.object.diceModifier - bare.object.diceModifier;
  if (![dice, modifier, ...targets.flatMap(([, share]) => Object.values(share))].every(Number.isFinite))
    throw new Error("The roller's pool or Defense is not a number.");
  return { dice, modifier, targets: Object.fromEntries(targets) };
}
