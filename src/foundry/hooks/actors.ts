import type { Id } from "../../rules/ids";
import { ourOptionsIn } from "../module";
import { linkedTokens } from "../read/characters";
import { catalogue } from "../rulesets";
import { mappedPaths, setting } from "../settings";
import { submitAndNotify } from "../network/commands";
import { observe } from "../network/submit";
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
  const status = ourOptionsIn(options).written ? undefined : statusOf(effect)?.status;
  if (!actor || !status || !catalogue().find("status", status) || setting("paused")) return true;
  const token = tokenFor(actor);
  if (!token?.parent || !token.id) return true;
  submitAndNotify(token.parent, { type, token: token.id, status });
  return false;
}

export function watchActors(): void {
  Hooks.on("preCreateActiveEffect", (effect, _data, options) => toggled("give", effect, options));
  Hooks.on("preDeleteActiveEffect", (effect, options) => toggled("take", effect, options));
  Hooks.on("updateActor", (actor, changed, options) => {
    if (ourOptionsIn(options).written) return;
    const mapped = Object.entries(mappedPaths());
    const values = mapped.filter(
      ([id, path]) => catalogue().find("value", id) && foundry.utils.hasProperty(changed, path),
    );
    if (values.length) reportChange(tokenFor(actor), { values: values.map(([id]) => id) });
  });
}
