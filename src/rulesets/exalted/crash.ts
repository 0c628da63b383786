import type { Character } from "../../rules/character";
import type { Status } from "../../rules/ruleset";
import { label } from "../../rules/text";

const TOKENS_TO_RECOVER = 3;
const BASE_WITHOUT_STAMINA = 3;

function baseInitiative(who: Character): number {
  const stamina = who.read("stamina");
  return stamina === null ? BASE_WITHOUT_STAMINA : 2 + Math.ceil(stamina / 2);
}

/** Does nothing to a character whose Initiative is unset, as it is outside combat. */
export function addInitiative(who: Character, amount: number): void {
  if (who.read("initiative") !== null) who.add("initiative", amount);
}

const hasFallen = (who: Character): boolean => (who.read("initiative") ?? Infinity) <= 0;

export function followInitiative(who: Character): void {
  if (hasFallen(who)) who.gain("crashed");
  else who.lose("crashed");
}

/** Brings Crashed into line with Initiative. While Initiative is unset, a Crash that was set by hand stays. */
export function settleCrash(who: Character): void {
  if (who.read("initiative") !== null) followInitiative(who);
  const count = who.value("recovery");
  if ((who.status("crashed")?.count ?? 0) !== count) who.updateStatus("crashed", { count });
}

/** Initiative decides a Crash, so toggling one by hand moves Initiative to agree. */
export const crashed: Status = {
  id: "crashed",
  icon: "cracked-shield",
  gained(who) {
    if (who.value("initiative") > 0) who.set("initiative", 0);
  },
  lost(who) {
    who.set("recovery", 0);
    if (hasFallen(who)) who.set("initiative", baseInitiative(who));
  },
};

const recovering = (who: Character, run: () => void): void =>
  who.play.because(label("value", who.play.id("recovery")), run);

export function earnRecovery(who: Character): void {
  if (who.has("crashed")) recovering(who, () => who.add("recovery", who.recall("attacked") ? 1 : 2));
}

export function recover(who: Character): void {
  if (who.value("recovery") >= TOKENS_TO_RECOVER) recovering(who, () => who.lose("crashed"));
}
