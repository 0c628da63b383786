import { isInForce, showIcon, statusEffects } from "../../foundry/versions";
import type { StatusStore } from "../../foundry/system-adapter";
import { MODULE } from "../../foundry/module";
import { catalogue } from "../../foundry/rulesets";
import { aboutStatus, activeEffects } from "../../foundry/write/effects";
import { create, remove, update } from "../../foundry/write/writes";
import type { Id } from "../../rules/ids";
import { isOnslaught, ONSLAUGHT, pointsOf } from "./onslaught";
import { dataAt, MOUNTED } from "./sheet";

/** The system's statuses that are ours. The first is the one that the module gives. */
const NATIVE: Readonly<Record<Id, readonly string[] | undefined>> = {
  "exalted:prone": ["prone"],
  "exalted:blinded": ["blind"],
  "exalted:clinched": ["grappled", "grappling"],
};

/** Which of our statuses one of the system's effects is. */
export const meaningsOf = ({ statuses }: ActiveEffect): Id[] =>
  Object.keys(NATIVE).filter((id) => NATIVE[id]?.some((status) => statuses.has(status)));

const nativeOf = (id: Id) => statusEffects().find((status) => status.id === NATIVE[id]?.[0]);

export const statuses: StatusStore = {
  listed: (id) => !nativeOf(id),

  read(token) {
    const { actor } = token;
    const count = pointsOf(actor);
    const plain = actor.effects.filter(isInForce).flatMap(meaningsOf);
    if (dataAt(actor, MOUNTED) === true) plain.push("exalted:mounted");
    const native = [...plain.map((id) => [id, {}] as const), ...(count ? [[ONSLAUGHT, { count }] as const] : [])];
    return {
      ...activeEffects.read(token),
      ...Object.fromEntries(native.filter(([id]) => catalogue().find("status", id))),
    };
  },

  // The module makes an Onslaught effect if the system has not, and otherwise only adds its status to the system's.
  leftover(effect) {
    if (!isOnslaught(effect)) return undefined;
    if (effect.img?.includes(`modules/${MODULE}/`)) return "delete";
    const others = [...effect.statuses].filter((id) => id !== ONSLAUGHT);
    return others.length < effect.statuses.size ? { statuses: others } : undefined;
  },

  write(token, id, state, _id) {
    const { actor } = token;
    const [about, native] = [aboutStatus(token, id), nativeOf(id)];
    const own = () => activeEffects.write(token, id, state, _id);
    if (state === null) {
      const effects = actor.effects.filter((effect) => meaningsOf(effect).includes(id));
      const dismount = id === "exalted:mounted" ? [update(actor, { [MOUNTED]: false })] : [];
      return [...own(), ...effects.map((effect) => remove(effect, about)), ...dismount];
    }
    // Writing the points writes the effect.
    if (id === ONSLAUGHT) return [];
    if (id === "exalted:mounted") return [...own(), update(actor, { [MOUNTED]: true })];
    if (!native) return own();
    const data = { _id, name: game.i18n.localize(native.name), img: native.img, statuses: [native.id], ...showIcon() };
    return [create(actor, "ActiveEffect", data, about)];
  },
};
