import { followCombat } from "../../foundry/hooks/combats";

let beginning: Combatant | undefined;

export const acting = (combat: Combat): Combatant | undefined => beginning ?? combat.combatant ?? undefined;

/**
 * Begin Turn marks a combatant as having acted, and then points the tracker at its row.
 * After a re-sort the tracker may point there already, so that the mark is the only sign of the new turn.
 */
export function watchTurns(): void {
  Hooks.on("updateCombatant", (combatant, changed) => {
    // A new round marks the defeated as having acted.
    if (foundry.utils.getProperty(changed, "system.acted") !== true || combatant.isDefeated) return;
    beginning = combatant;
    if (combatant.parent) followCombat(combatant.parent);
    beginning = undefined;
  });
}
