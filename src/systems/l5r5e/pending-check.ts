import { DEFILEMENT } from "../../rulesets/l5r/defilement";
import { type Facts, guessFacts, guessSkill, skillChoices } from "./guesses";
import { defilementOf } from "./questions";
import { modifiersFor } from "./modifiers";
import type { Picker } from "./system";

/** A check while its picker is open. The picker's own TN stays the base, so nothing can add up. */
export class PendingCheck {
  readonly corrections: Record<string, boolean> = {};
  readonly off = new Set<string>();
  chosenSkill: string | undefined;
  /** Whether the roller has opened or shut the section; until then it is open if it has something to say. */
  open: boolean | undefined;

  constructor(
    readonly picker: Picker,
    readonly token: TokenDocument & { readonly parent: Scene },
  ) {}

  get skill(): string {
    const chosen = skillChoices(this.picker).find((id) => id === this.chosenSkill);
    return chosen ?? guessSkill(this.picker, this.corrections.defilement ? DEFILEMENT.skills : undefined);
  }

  /** Whether it could be the check that the end of a scene has asked of this token. */
  get mayResistDefilement(): boolean {
    return DEFILEMENT.skills.includes(this.skill) && defilementOf(this.token) !== undefined;
  }

  get facts(): Facts {
    const defilement = this.corrections.defilement === true && this.mayResistDefilement;
    const guessed = defilement ? { resist: true } : guessFacts(this.picker, this.token, this.skill);
    const facts: Facts = { ...guessed, ...this.corrections };
    return {
      ...facts,
      defilement,
      "as-ranged": facts["as-ranged"] && facts.attack,
      critical: facts.critical && facts.resist,
    };
  }

  modifiers(): ReturnType<typeof modifiersFor> {
    const { picker, token, skill, facts, off } = this;
    const { ring, difficulty } = picker.object;
    const where = { scene: token.parent, token: token.id ?? "", target: picker._target };
    return modifiersFor({ ...where, skill, ring: ring.id, facts, base: Number(difficulty.value), off });
  }
}
