import type { Character } from "../rules/character";
import type { Text } from "../rules/text";

/** A part of the character panel that one ruleset adds below its statuses. It is here so that an adapter can add one. */
export interface CharacterSection {
  readonly title: Text;
  /** A template's path. Its elements outlive a render, as in any `LiveWindow`. */
  readonly template: string;
  /** What the template is given; `undefined` leaves the section out for this character. */
  context(token: TokenDocument, who: Character): object | undefined;
  /** A button inside it was clicked, or an input changed. An error is shown to the user, and the panel is redrawn. */
  use(token: TokenDocument, control: HTMLElement, section: HTMLElement): unknown;
}

export const characterSections: { ruleset: string; load: () => Promise<CharacterSection>; trait?: string }[] = [];

/**
 * `load` runs when a panel is shown with that ruleset enabled, so it can be an `import()`.
 * `trait` is one that the section edits, so that the panel leaves it out.
 */
export function addCharacterSection(ruleset: string, load: () => Promise<CharacterSection>, trait?: string): void {
  characterSections.push({ ruleset, load, trait });
}
