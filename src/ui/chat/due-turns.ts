import { storedEntries } from "../../foundry/events/entry";
import { storedMemory } from "../../foundry/read/scene-data";
import { attempt, notify, words } from "../../foundry/words";
import { listOf } from "../../rules/fields";
import { say } from "../../rules/text";
import { roundRecord, turnClock } from "../../rules/turn-clock";

/** A turn can be made up in its own round, and in the next. */
function isDue(scene: Scene, combat: Combat, round: number, combatant: string): boolean {
  const memory = storedMemory(scene);
  const record = round === combat.round ? turnClock(memory, combat.id) : roundRecord(memory, combat.id ?? "", round);
  return [0, 1].includes(combat.round - round) && record?.acted.includes(combatant) === false;
}

async function beginTurn(scene: Scene, combat: Combat, round: number, { id, name }: Combatant): Promise<void> {
  const turn = combat.turns.findIndex((each) => each.id === id);
  if (turn < 0 || !isDue(scene, combat, round, id ?? ""))
    return notify("warn", say("chat.notDue", { name: name ?? "" }));
  await combat.update({ round, turn }, { direction: 1 });
}

/** Foundry's tracker has no button that goes straight to a combatant, so the card that names a due turn has one. */
export function offerDueTurns(html: HTMLElement, scene: Scene, group: string): void {
  const { event, result } = storedEntries(scene).find(({ id }) => id === group) ?? {};
  const combat = event?.type === "tracker" ? game.combats.get(event.combat) : undefined;
  if (!combat) return;
  const round = Number(result?.round);
  for (const id of listOf(result?.due)) {
    const combatant = combat.combatants.get(id);
    if (!combatant) continue;
    const footer = document.createElement("footer");
    footer.innerHTML = `<button type="button" class="lt-button"><i class="fa-solid fa-play" aria-hidden="true"></i></button>`;
    const button = footer.firstChild as HTMLButtonElement;
    button.append(words(say("chat.beginTurn", { name: combatant.name ?? "" })));
    button.addEventListener("click", () => {
      button.disabled = true;
      attempt(beginTurn(scene, combat, round, combatant));
    });
    html.querySelector(".lt-card")?.append(footer);
  }
}
