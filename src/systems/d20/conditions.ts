import { systemAdapter } from "../../foundry/system-adapter";
import { ourOptionsIn } from "../../foundry/module";
import { hasActor } from "../../foundry/read/characters";
import { catalogue } from "../../foundry/rulesets";
import { flagPath } from "../../foundry/stored";
import { reportChange, tokenFor } from "../../foundry/hooks/actors";
import type { StatusState } from "../../rules/battlefield";
import type { Id } from "../../rules/ids";
import { onHook } from "../system";

export const statusIds = (): Id[] => [...catalogue().all("status").keys()];

/** The update that marks one of the system's conditions as a status in some state. */
export const statusMarks = (id: Id, state: StatusState) => ({
  [flagPath("status")]: id,
  [flagPath("state")]: JSON.stringify(state),
});

/** Tells the rules of conditions that are switched with the system's own HUD or sheet. */
export function watchConditions<Type extends "ActiveEffect" | "Item">(
  type: Type,
  embodies: (document: Type extends "Item" ? Item : ActiveEffect, id: Id) => boolean,
): void {
  const report = (change: "gained" | "lost") => (document: Parameters<typeof embodies>[0], options: object) => {
    const actor =
      document.parent?.documentName === "Actor" && !ourOptionsIn(options).written ? document.parent : undefined;
    const ids = actor ? statusIds().filter((id) => embodies(document, id)) : [];
    const token = actor && ids.length ? tokenFor(actor) : undefined;
    if (!hasActor(token)) return;
    // The actor may be immune to a condition that was added, or still have a second copy of one that was removed.
    const now = systemAdapter().statuses.read(token);
    const real = ids.filter((id) => id in now === (change === "gained"));
    if (real.length) reportChange(token, { [change]: real });
  };
  onHook(`create${type}`, report("gained"));
  onHook(`delete${type}`, report("lost"));
}
