import { say } from "../../rules/text";
import { warnOnce } from "../words";
import { send } from "./socket";

export const warnOfDialog = (): void =>
  warnOnce(say("error.unfitDialog", { system: game.system.id, version: game.system.version }));

/** Tells GMs, once, that a roll on this client went ahead without the module. */
export function reportUnknownDialog(): void {
  warnOfDialog();
  send({ type: "warning" });
}
