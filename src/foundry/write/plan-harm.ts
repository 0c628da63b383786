import type { Harm, Note } from "../../rules/draft";
import { say } from "../../rules/text";
import { type TokenWithActor, systemAdapter } from "../system-adapter";
import type { Write } from "./writes";

/** The game system's writes for some damage, and a note if it changed the amount. */
export function planHarm(token: TokenWithActor, harm: readonly Harm[]): { writes: Write[]; notes: Note[] } {
  const dealt = harm.reduce((sum, { amount }) => sum + amount, 0);
  const { writes, taken = dealt } = systemAdapter().harm(token, harm);
  // What a monster resists is for the players to find out.
  const gm = token.hidden || !game.users.some((user) => !user.isGM && token.testUserPermission(user, "OWNER"));
  const text = say("systems.adjusted", { name: token.name, dealt, taken });
  return { writes, notes: taken === dealt ? [] : [{ text, gm }] };
}
