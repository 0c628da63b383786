import { BadInput, say, type Text } from "../rules/text";
import { suspended } from "./suspended";
import { MODULE } from "./module";

/** Plain text in the user's language. It is not HTML: whatever shows it has to escape it. */
export function words(text: Text): string {
  if (typeof text !== "object") return String(text);
  const phrase = game.i18n.localize(`LIVING_TERRAIN.${text.key}`);
  const { data } = text;
  return data
    ? phrase.replace(/{(\w+)}/g, (whole, key: string) => (key in data ? words(data[key] ?? "") : whole))
    : phrase;
}

export const hasWords = ({ key }: { key: string }): boolean => game.i18n.has(`LIVING_TERRAIN.${key}`);

/** The message to show for an error. An unexpected error is also logged, for the bug report. */
export function reasonOf(error: unknown): Text {
  if (error instanceof BadInput) return error.reason;
  console.error(`${MODULE} |`, error);
  return say("error.unexpected", { cause: error instanceof Error ? error.message : String(error) });
}

/** The rules are first read at `init`, before Foundry has its user, its translations or its interface. */
function whenReady(tell: () => void): void {
  if (game.ready as boolean) tell();
  else Hooks.once("ready", tell);
}

export function notify(level: "info" | "warn" | "error", text: Text): void {
  whenReady(() => void ui.notifications[level](foundry.utils.escapeHTML(words(text)), { console: false }));
}

const told = new Set<string>();

/**
 * Reports a fault in the world's data once, though it is met on every read. Only GMs are told, since only they can fix
 * it.
 */
export function warnOnce(text: Text, key = JSON.stringify(text)): void {
  if (told.has(key) || suspended()) return;
  told.add(key);
  whenReady(() => game.user.isGM && notify("warn", text));
}

/** Starts something that nobody waits for, and shows its error if it has one. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => notify("error", reasonOf(error)));
}
