import { host } from "../../foundry/host";
import { marksOf } from "../../foundry/module";
import { hasActor } from "../../foundry/read/characters";
import { catalogue } from "../../foundry/rulesets";
import { reportChange, tokenFor } from "../../foundry/watch/actors";
import type { Id } from "../../rules/ids";

export const statusIds = (): Id[] => [...catalogue().all("status").keys()];

/** Tells the rules of conditions that are switched with the system's own HUD or sheet. */
export function watchConditions<Type extends "ActiveEffect" | "Item">(
  type: Type,
  embodies: (document: Type extends "Item" ? Item : ActiveEffect, id: Id) => boolean,
): void {
  const report = (change: "gained" | "lost") => (document: Parameters<typeof embodies>[0], options: object) => {
    const actor = document.parent?.documentName === "Actor" && !marksOf(options).written ? document.parent : undefined;
    const ids = actor ? statusIds().filter((id) => embodies(document, id)) : [];
    const token = actor && ids.length ? tokenFor(actor) : undefined;
    if (!hasActor(token)) return;
    // It may be immune to what it was given, or have what it lost a second time.
    const now = host().statuses.read(token);
    const real = ids.filter((id) => id in now === (change === "gained"));
    if (real.length) reportChange(token, { [change]: real });
  };
  const hooks = Hooks as unknown as { on(hook: string, listener: ReturnType<typeof report>): void };
  hooks.on(`create${type}`, report("gained"));
  hooks.on(`delete${type}`, report("lost"));
}
