import { pathOf } from "../../foundry/module";
import type { Look } from "../../rules/ruleset";

export const patternPath = ({ pattern }: Look): string => pathOf(`assets/patterns/${pattern}.svg`);

/** A look as the `style` of an element with the class `lt-swatch`, mixed as the map mixes it. */
export function swatchStyle(look: Look): string {
  const tile = `url(${patternPath(look)})`;
  return `background-color:${look.colour};background-image:${tile},var(--lt-tint),${tile};color:${look.colour}`;
}
