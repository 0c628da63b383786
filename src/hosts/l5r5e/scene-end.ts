import { isWriter } from "../../foundry/table/requests";
import type { OpenQuestion } from "../../foundry/table/timeouts";
import { attempt } from "../../foundry/words";
import { DEFILEMENT } from "../../rulesets/l5r/defilement";
import { follow } from "./picker";
import { defilements } from "./questions";
import { leaderOf } from "./rollers";
import { isA, type Picker, system } from "./system";

const offered = new Set<string>();
let current: { entry: string | undefined; picker: Picker } | undefined;

/** An online player who owns the character rolls, its own player first; failing that, one GM. */
function isMine(token: TokenDocument, actor: Actor): boolean {
  const owns = (user: User) => [token, actor].every((document) => document.testUserPermission(user, "OWNER"));
  const owners = game.users.filter((user) => user.active && !user.isGM && owns(user));
  const player = owners.find(({ character }) => character?.id === actor.id) ?? owners[0];
  return player ? player.isSelf : isWriter();
}

function open({ scene, entry, question }: OpenQuestion): boolean {
  const Dialog = system()?.DicePickerDialog;
  const token = scene.tokens.get(question.token ?? "");
  // An army has no rings: with no leader, its owner answers by hand.
  const actor = token && isA(token.actor, "army") ? leaderOf(token) : token?.actor;
  if (!Dialog || !token || !actor || offered.has(entry.id) || !isMine(token, actor)) return false;
  offered.add(entry.id);
  const picker = new Dialog({ actor, skillsList: DEFILEMENT.skills.join(), difficulty: DEFILEMENT.tn });
  Object.assign(follow(picker, token)?.corrections ?? {}, { defilement: true });
  const close = picker.close.bind(picker);
  picker.close = async (...options) => {
    await close(...options);
    if (current?.picker !== picker) return;
    current = undefined;
    openDefilementChecks();
  };
  current = { entry: entry.id, picker };
  picker.render(true);
  return true;
}

/** One at a time: the system gives the pickers of an actor's unlinked tokens the same element id. */
export function openDefilementChecks(): void {
  const waiting = defilements();
  if (!current) waiting.some(open);
  else if (current.entry && !waiting.some(({ entry }) => entry.id === current?.entry)) {
    // Somebody answered by hand, or the scene's end was undone.
    current.entry = undefined;
    attempt(current.picker.close());
  }
}
