import type { TokenWithActor } from "../../foundry/system-adapter";
import { ourOptionsIn } from "../../foundry/module";
import { hasActor } from "../../foundry/read/characters";
import { isWriter, observe } from "../../foundry/network/submit";
import { reportChange, tokenFor } from "../../foundry/hooks/actors";
import { attempt } from "../../foundry/words";
import { apply } from "../../foundry/write/apply";
import { activeEffects } from "../../foundry/write/effects";
import { update } from "../../foundry/write/writes";
import { stableId } from "../../rules/entries";
import { isOnslaught, ONSLAUGHT } from "./onslaught";
import { inPlay } from "./rules";
import { dataAt, MOUNTED } from "./sheet";
import { meaningsOf } from "./statuses";

const RIDING = "exalted:mounted";

let syncing = Promise.resolve();

/** Gives the system's Onslaught and the sheet's Mounted box our status, so that the token and its HUD show them. */
function syncStatuses(token: TokenDocument | undefined, dismounted = false): void {
  if (!hasActor(token) || !isWriter() || !inPlay()) return;
  const writes = (owner: TokenWithActor) => {
    const unmarked = owner.actor.effects.filter((effect) => isOnslaught(effect) && !effect.statuses.has(ONSLAUGHT));
    const riding = dataAt(owner.actor, MOUNTED) === true;
    const due = riding ? !(RIDING in activeEffects.read(owner)) : dismounted;
    return [
      ...unmarked.map((effect) => update(effect, { statuses: [...effect.statuses, ONSLAUGHT] })),
      ...(due ? activeEffects.write(owner, RIDING, riding ? {} : null, stableId(RIDING)) : []),
    ];
  };
  const run = async () => {
    await apply(writes(token));
    if (dismounted) reportChange(token, { lost: [RIDING] });
  };
  attempt((syncing = syncing.then(run, run)));
}

export function syncAllStatuses(): void {
  for (const scene of game.scenes) for (const token of scene.tokens) syncStatuses(token);
}

function effectChanged(effect: ActiveEffect, options: object): void {
  const [actor, ids] = [effect.parent, meaningsOf(effect)];
  if (actor?.documentName !== "Actor" || ourOptionsIn(options).written || !inPlay()) return;
  if (isOnslaught(effect)) syncStatuses(tokenFor(actor));
  // The status is reported as both gained and lost, since the rules check which is true.
  if (ids.length) reportChange(tokenFor(actor), { gained: ids, lost: ids });
}

/** When the system applies the damage that Crashes someone, it notes on the victim whose that was. */
function creditCrash(victim: Combatant, changed: object): void {
  const id = dataAt(changed, "flags.exaltedthird.crashedBy");
  const crasher = typeof id === "string" ? victim.parent?.combatants.get(id) : undefined;
  const [scene, token, target] = [victim.token?.parent, crasher?.tokenId, victim.tokenId];
  if (scene && token && target && token !== target && inPlay())
    observe(scene, { type: "act", token, action: "exalted:crashed-foe", args: { target } });
}

export function watchSheets(): void {
  Hooks.on("createActiveEffect", effectChanged);
  Hooks.on("updateActiveEffect", (effect, _changed, options) => effectChanged(effect, options));
  Hooks.on("deleteActiveEffect", effectChanged);
  Hooks.on("createToken", (token) => syncStatuses(token));
  Hooks.on("updateCombatant", creditCrash);
  Hooks.on("updateActor", (actor, changed, options) => {
    const mounted = dataAt(changed, MOUNTED);
    if (ourOptionsIn(options).written || !inPlay() || (mounted === undefined && !("effects" in changed))) return;
    // The system writes effects as part of a whole copy of the actor, which can also bring back a Crash that just ended.
    const token = tokenFor(actor);
    syncStatuses(token, mounted === false);
    reportChange(token, {});
  });
}
