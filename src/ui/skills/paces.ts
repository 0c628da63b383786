import { numberFault } from "../../rules/fields";
import type { Phrase } from "../../rules/text";

/** What is wrong with the paces that are typed in the skill or shove window. Until that is put right, nothing is used. */
export function pacesFault(form: ParentNode | null): Phrase | undefined {
  const input = form?.querySelector<HTMLInputElement>("[type=number]");
  if (!input) return undefined;
  const name = input.closest("label")?.textContent?.trim() ?? "";
  return numberFault(name, input.valueAsNumber, { min: Number(input.min), max: Number(input.max) });
}
