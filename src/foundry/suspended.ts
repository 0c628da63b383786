import { MODULE } from "./module";

// The self-test changes the world's rules and the clean-up empties it. Were the rules to run meanwhile, they would
// take the lights and statuses off the GM's own scenes, or write back what was just removed.

/** A world setting that holds JSON text, so that every client knows, even after a reload. Empty while the rules run. */
export const SUSPENDED = "interlude";

export type Suspension = "self-test" | "clean-up";

let cleanedUp = false;

function announced(): string | undefined {
  const text = (game.settings as unknown as Gaps.Settings).get(MODULE, SUSPENDED) as string;
  return /^{"kind":"([\w-]+)"/.exec(text)?.[1];
}

/** The clean-up removes the setting too, so it lasts on each client until that reloads. */
export function onSuspendedChange(): void {
  cleanedUp ||= announced() === "clean-up";
}

export function suspended(): Suspension | undefined {
  if (announced() === "self-test") return "self-test";
  return cleanedUp ? "clean-up" : undefined;
}

/** Why the rules leave a scene alone, if they do. They still run on a scene that the self-test made. */
export function suspendedOn(scene: Scene | undefined): Suspension | undefined {
  const kind = suspended();
  const flags = scene?._source.flags as Record<string, { temporary?: unknown } | undefined> | undefined;
  return kind === "self-test" && flags?.[MODULE]?.temporary === true ? undefined : kind;
}
