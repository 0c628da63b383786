import type { GameEvent } from "../../rules/events";
import { BadInput, say } from "../../rules/text";
import { titleOf } from "../events/chat-card";
import { type Entry, isOpen, LEAVE, tokenOf } from "../events/entry";
import { logOf } from "../events/log";
import { enter } from "../events/play";
import { checkPermission } from "../network/permissions";
import { checkSizeOf } from "../network/limits";

/** What is open stays in the ledger, so one player could otherwise fill it without end. */
const MOST_WAITING = 20;
const MOST_CHARACTERS = 20_000;

function askingLeave(scene: Scene, by: User, event: GameEvent): Entry["question"] {
  const subject = { name: scene.tokens.get(tokenOf(event) ?? "")?.name ?? "", hidden: false };
  return {
    key: LEAVE,
    topic: `${LEAVE}:${event.type}`,
    token: null,
    to: "gm",
    fallback: "deny",
    prompt: say("leave.prompt", { user: by.name, what: titleOf({ event, subject }) }),
    options: [
      { id: "allow", label: say("leave.allow") },
      { id: "deny", label: say("leave.deny") },
    ],
  };
}

/** Enters what a player asked for in the ledger, behind a question to the GM if it needs leave. Throws if it may not be. */
export function admit(scene: Scene, id: string, by: User, event: GameEvent): void {
  const leave = checkPermission(by, scene, event);
  if (JSON.stringify(event).length > MOST_CHARACTERS) throw new BadInput(say("error.tooMuch"));
  checkSizeOf(scene, event);
  const waiting = logOf(scene)
    .entries()
    .filter((entry) => entry.by === by.id && isOpen(entry) && !entry.deputed);
  if (waiting.length >= MOST_WAITING) throw new BadInput(say("error.tooManyWaiting", { most: MOST_WAITING }));
  const question = leave === "confirm" ? askingLeave(scene, by, event) : undefined;
  enter(scene, { id, by: by.id ?? "", event, group: id, question });
}
