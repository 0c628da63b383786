import { statusEffects } from "../../foundry/versions";
import type { StatusStore } from "../../foundry/system-adapter";
import { aboutStatus, activeEffects } from "../../foundry/write/effects";
import { create, remove } from "../../foundry/write/writes";

const OURS = "l5r:afflicted";
const THEIRS = "afflicted";

const condition = () => statusEffects().find(({ id }) => id === THEIRS);

const effectsOf = (actor: Actor) => actor.effects.filter(({ statuses, disabled }) => statuses.has(THEIRS) && !disabled);

/** Afflicted is the system's own condition, which its sheets and initiative look for. */
export const statuses: StatusStore = {
  listed: (id) => id !== OURS || !condition(),

  read: (token) => ({ ...activeEffects.read(token), ...(effectsOf(token.actor).length > 0 && { [OURS]: {} }) }),

  write(token, id, state, _id) {
    const native = id === OURS ? condition() : undefined;
    if (!native) return activeEffects.write(token, id, state, _id);
    const [present, about] = [effectsOf(token.actor), aboutStatus(token, id)];
    if (state === null) return present.map((effect) => remove(effect, about));
    if (present.length) return [];
    // Its `system` names the journal entry that the sheet opens for it.
    const { name = THEIRS, img, system } = native as { name?: string; img?: string; system?: object };
    const data = { _id, name: game.i18n.localize(name), img, system, statuses: [THEIRS] };
    return [create(token.actor, "ActiveEffect", data, about)];
  },
};
