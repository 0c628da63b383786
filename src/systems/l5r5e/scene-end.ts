import { isRecord } from "../../foundry/stored";
import { suspended } from "../../foundry/suspended";
import { isWriter } from "../../foundry/network/submit";
import { attempt } from "../../foundry/words";
import { DEFILEMENT } from "../../rulesets/l5r/defilement";
import { follow } from "./picker";
import { defilementOf, defilements } from "./questions";
import { whoRollsFor } from "./rollers";
import { type Picker, system } from "./system";

const offered = new Set<string>();
let current: { token: TokenDocument; picker: Picker; closing: boolean } | undefined;

/** An online player who owns the character rolls, its own player first; failing that, one GM. */
function isMine(token: TokenDocument, actor: Actor): boolean {
  const owns = (user: User) => [token, actor].every((document) => document.testUserPermission(user, "OWNER"));
  const owners = game.users.filter((user) => user.active && !user.isGM && owns(user));
  const player = owners.find(({ character }) => character?.id === actor.id) ?? owners[0];
  return player ? player.isSelf : isWriter();
}

function open(token: TokenDocument): void {
  const [Dialog, actor, owed] = [system()?.DicePickerDialog, whoRollsFor(token), defilementOf(token)];
  if (!Dialog || !actor || !owed) return;
  offered.add(owed.entry.id);
  const { test } = owed.question;
  const difficulty = isRecord(test) ? Number(test.tn) : DEFILEMENT.tn;
  const picker = new Dialog({ actor, skillsList: DEFILEMENT.skills.join(), difficulty });
  Object.assign(follow(picker, token)?.corrections ?? {}, { defilement: true });
  const close = picker.close.bind(picker);
  picker.close = async (...options) => {
    await close(...options);
    if (current?.picker !== picker) return;
    current = undefined;
    openDefilementChecks();
  };
  current = { token, picker, closing: false };
  picker.render(true);
}

/** For the Roll button of a question whose picker was shut, or is on another user's screen. */
export async function reopen(token: TokenDocument): Promise<undefined> {
  const earlier = current;
  if (earlier?.token === token) return;
  current = undefined;
  await earlier?.picker.close();
  open(token);
}

/** One at a time: the system gives the pickers of an actor's unlinked tokens the same element id. */
export function openDefilementChecks(): void {
  if (suspended()) return;
  if (current && !current.closing && !defilementOf(current.token)) {
    // Somebody answered by hand, or the scene's end was undone.
    current.closing = true;
    attempt(current.picker.close());
  }
  for (const { scene, entry, question } of defilements()) {
    const token = scene.tokens.get(question.token ?? "");
    const actor = token && whoRollsFor(token);
    if (!current && actor && !offered.has(entry.id) && isMine(token, actor)) open(token);
  }
}
