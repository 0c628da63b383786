import type { Id } from "../../rules/ids";
import { ourOptionsIn } from "../module";
import { hasActor, linkedTokens } from "../read/characters";
import { concernsUs } from "../read/movers";
import { systemAdapter } from "../system-adapter";
import { catalogue } from "../rulesets";
import { mappedPaths, setting } from "../settings";
import { submitClick } from "../network/commands";
import { observe } from "../network/submit";
import { isInForce, statusEffects } from "../versions";
import { notify, reasonOf } from "../words";
import { statusOf } from "../write/effects";

/** An actor's token: its own if it is unlinked, else a linked one, on the viewed or the active scene if there is one. */
export function tokenFor(actor: Actor): TokenDocument | undefined {
  if (actor.token) return actor.token;
  const scenes = [canvas.scene, game.scenes.active, ...game.scenes];
  for (const scene of scenes) {
    const [token] = linkedTokens(scene, actor);
    if (token) return token;
  }
  return undefined;
}

/** Tells the rules of a change that the game system, or a user of its sheet, has already made. */
export function reportChange(
  token: TokenDocument | undefined,
  change: { values?: Id[]; gained?: Id[]; lost?: Id[] },
): void {
  if (!token?.parent || !token.id || setting("paused")) return;
  observe(token.parent, { type: "changed", token: token.id, values: [], gained: [], lost: [], ...change });
}

/** The effects in force that are this status of ours. */
const effectsFor = (actor: Actor, status: Id): ActiveEffect[] =>
  actor.effects.filter((effect) => isInForce(effect) && statusOf(effect)?.status === status);

/** The token through which the rules see a status of this actor come or go, unless they have no say in it. */
function whereRuled(actor: Actor, status: Id): { scene: Scene; token: string } | undefined {
  const token = catalogue().find("status", status) && !setting("paused") ? tokenFor(actor) : undefined;
  return token?.parent && token.id ? { scene: token.parent, token: token.id } : undefined;
}

/** The Token HUD and macros toggle a status with this method. The rules make the change, so that it can be undone. */
function toggleThroughRules(): void {
  const { prototype } = CONFIG.Actor.documentClass as { prototype: Gaps.TogglingActor };
  const toggle = prototype.toggleStatusEffect;
  prototype.toggleStatusEffect = async function (status, options) {
    const where = statusEffects().some(({ id }) => id === status) && whereRuled(this, status);
    if (!where) return toggle.call(this, status, options);
    const had = effectsFor(this, status).length > 0;
    // An effect that is switched off, or is another package's, is Foundry's to remove.
    if (!had && this.effects.some(({ statuses }) => statuses.has(status))) return toggle.call(this, status, options);
    if (options?.active === had) return had || undefined;
    const played = submitClick(where.scene, { type: had ? "take" : "give", token: where.token, status });
    await played.catch((error: unknown) => notify("error", reasonOf(error)));
    const [effect] = effectsFor(this, status);
    return had ? Boolean(effect) : effect;
  };
}

/** Any other write of one of our effects is followed and never vetoed: on V14 a veto cancels the writer's whole batch. */
function effectWritten(type: "give" | "take", effect: ActiveEffect, options: object): void {
  if (effect.parent?.documentName !== "Actor" || ourOptionsIn(options).written) return;
  const [actor, status] = [effect.parent, isInForce(effect) ? statusOf(effect)?.status : undefined];
  const where = status && whereRuled(actor, status);
  if (where && effectsFor(actor, status).every(({ id }) => id === effect.id))
    observe(where.scene, { type, token: where.token, status, made: true });
  else if (effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED)) reconsider(tokenFor(actor), options);
}

/** Dying, or coming back to life, changes what terrain holds on a character. */
function reconsider(token: TokenDocument | null | undefined, options: object): void {
  if (token && !ourOptionsIn(options).written && concernsUs(token)) reportChange(token, {});
}

const tokenWith = ({ parent }: ActiveEffect) => (parent?.documentName === "Actor" ? tokenFor(parent) : undefined);

function effectSwitched(effect: ActiveEffect, changed: object, options: object): void {
  if (!["disabled", "duration.expired"].some((path) => foundry.utils.hasProperty(changed, path))) return;
  const [token, status] = [tokenWith(effect), statusOf(effect)?.status];
  if (!status || ourOptionsIn(options).written || !catalogue().find("status", status)) reconsider(token, options);
  else reportChange(token, { [isInForce(effect) ? "gained" : "lost"]: [status] });
}

export function watchActors(): void {
  Hooks.on("updateActiveEffect", effectSwitched);
  Hooks.on("createActiveEffect", (effect, options) => effectWritten("give", effect, options));
  Hooks.on("deleteActiveEffect", (effect, options) => effectWritten("take", effect, options));
  toggleThroughRules();
  Hooks.on("updateCombatant", (combatant, changed, options) => {
    if ("defeated" in changed) reconsider(combatant.token, options);
  });
  Hooks.on("updateActor", (actor, changed, options) => {
    if (ourOptionsIn(options).written) return;
    const token = foundry.utils.hasProperty(changed, "system.attributes.hp.value") ? tokenFor(actor) : undefined;
    if (hasActor(token) && systemAdapter().diesAtZero(token)) reconsider(token, options);
    const mapped = Object.entries(mappedPaths());
    const values = mapped.filter(
      ([id, path]) => catalogue().find("value", id) && foundry.utils.hasProperty(changed, path),
    );
    if (values.length) reportChange(tokenFor(actor), { values: values.map(([id]) => id) });
  });
}
