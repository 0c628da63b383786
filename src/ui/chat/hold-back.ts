import { storedEntries, tokenIdOf } from "../../foundry/events/entry";
import { attempt } from "../../foundry/words";
import { arrivalOf } from "../arrival";

/** How many lines of each card this user has been shown. A card grows while its move goes on. */
const shownLines = new WeakMap<ChatMessage, number>();

/** Hides a card, or the lines that are new on it, until its tokens have arrived on this screen. */
export function holdBack(message: ChatMessage, html: HTMLElement, scene: Scene, group: string): void {
  const lines = [...html.querySelectorAll<HTMLElement>(".lt-card li")];
  const tokens = storedEntries(scene).flatMap((entry) => (entry.group === group ? [tokenIdOf(entry.event)] : []));
  const [arrival, shown] = [arrivalOf(scene, tokens), shownLines.get(message)];
  if (!arrival) return void shownLines.set(message, lines.length);
  const hidden = shown === undefined ? [html] : lines.slice(shown);
  for (const { style } of hidden) style.display = "none";
  attempt(
    arrival.then(() => {
      const { top } = (html.previousElementSibling ?? html).getBoundingClientRect();
      for (const { style } of hidden) style.removeProperty("display");
      shownLines.set(message, lines.length);
      // Foundry scrolled to the card while it had no height. A user who is reading older messages is left there.
      const chat: object | undefined = ui.chat;
      if (html.nextElementSibling === null && top < innerHeight) return (chat as Gaps.ChatLog).scrollBottom();
      return undefined;
    }),
  );
}
