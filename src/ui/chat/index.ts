import { setting } from "../../foundry/settings";
import { flagsOf } from "../../foundry/stored";
import { undoGroup } from "../../foundry/network/commands";
import { attempt, notify, words } from "../../foundry/words";
import type { CardFlags } from "../../foundry/events/chat-card";
import { isUndone, storedEntries } from "../../foundry/events/entry";
import { say } from "../../rules/text";
import { greet } from "../greeting";
import { offerDueTurns } from "./due-turns";
import { holdBack } from "./hold-back";
import { offerOverride } from "./refusal";
import { offerTraps } from "./traps";

function offerUndo({ author }: ChatMessage, html: HTMLElement, scene: Scene, group: string): void {
  // A player could put any words over the flags of a real card, so only a GM's card gets the button.
  const stands =
    author?.isGM &&
    storedEntries(scene).some((entry) => entry.group === group && entry.changed !== false && !isUndone(entry));
  if (!stands) return;
  const footer = document.createElement("footer");
  footer.innerHTML = `<button type="button" class="lt-button"><i class="fa-solid fa-rotate-left" aria-hidden="true"></i></button>`;
  const button = footer.firstChild as HTMLButtonElement;
  button.append(words(say("chat.undo")));
  button.addEventListener("click", () => {
    button.disabled = true;
    const undone = undoGroup(scene, group).finally(() => (button.disabled = false));
    attempt(undone.then(({ refused }) => refused !== undefined && notify("warn", refused)));
  });
  html.querySelector(".lt-card")?.append(footer);
}

/** A card's buttons are for GMs, so they are added as it is shown and are no part of its content. */
export function registerCards(): void {
  // Only the writer sends the greeting, so that two GMs do not both send it.
  let greeted = false;
  Hooks.on("livingTerrain.catchUp", () => {
    if (!greeted && !setting("greeted")) attempt(greet());
    greeted = true;
  });
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const flags = (flagsOf(message) ?? {}) as Partial<CardFlags>;
    const scene = game.scenes.get(flags.scene ?? "");
    if (scene && flags.group) holdBack(message, html, scene, flags.group);
    if (!game.user.isGM) return;
    if (flags.refused !== undefined) attempt(offerOverride(message, html));
    if (scene && flags.group && message.author?.isGM) offerDueTurns(html, scene, flags.group);
    if (scene && flags.group && message.author?.isGM) offerTraps(html, scene, flags.group);
    if (scene && flags.group) offerUndo(message, html, scene, flags.group);
  });
}
