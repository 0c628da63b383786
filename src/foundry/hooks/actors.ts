import type { Id } from "../../rules/ids";
import { ourOptionsIn } from "../module";
import { hasActor, linkedTokens } from "../read/characters";
import { concernsUs } from "../read/movers";
import { systemAdapter } from "../system-adapter";
import { catalogue } from "../rulesets";
import { mappedPaths, setting } from "../settings";
import { submitAndNotify } from "../network/commands";
import { observe } from "../network/submit";
import { isInForce } from "../versions";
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

/** A status toggled by hand goes through the rules, which make the change themselves, so Foundry's own is cancelled. */
function toggled(type: "give" | "take", effect: ActiveEffect, options: object): boolean {
  const actor = effect.parent?.documentName === "Actor" ? effect.parent : undefined;
  const status = ourOptionsIn(options).written || !isInForce(effect) ? undefined : statusOf(effect)?.status;
  if (!actor || !status || !catalogue().find("status", status) || setting("paused")) return true;
  const token = tokenFor(actor);
  if (!token?.parent || !token.id) return true;
  submitAndNotify(token.parent, { type, token: token.id, status });
  return false;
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
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, (effect: ActiveEffect, options: object) => {
      if (effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED)) reconsider(tokenWith(effect), options);
    });
  }
  Hooks.on("updateCombatant", (combatant, changed, options) => {
    if ("defeated" in changed) reconsider(combatant.token, options);
  });
  Hooks.on("preCreateActiveEffect", (effect, _data, options) => toggled("give", effect, options));
  Hooks.on("preDeleteActiveEffect", (effect, options) => toggled("take", effect, options));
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
