import type { Id } from "../../../rules/ids";

/** Without case or accents. */
const plain = (text = ""): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Hides the palette's rows that do not match its search, and returns the others, best first. Rules are searched
 * only when no name matches, so that "slide" finds ice, and "oil" nothing but oil.
 */
export function filterRows(palette: HTMLElement): Id[] {
  const query = plain(palette.querySelector<HTMLInputElement>("[name=search]")?.value.trim());
  const rows = [...palette.querySelectorAll<HTMLElement>("li[data-id]")];
  const matching = (text: (row: DOMStringMap) => string) =>
    rows.filter(({ dataset }) => query.split(/\s+/).every((word) => plain(text(dataset)).includes(word)));
  const named = matching(({ name = "" }) => name);
  const found = named.length ? named : matching(({ name, about }) => `${name} ${about}`);
  for (const row of rows) row.hidden = !found.includes(row);
  palette.querySelector(".lt-no-match")?.toggleAttribute("hidden", found.length > 0);
  const begins = ({ dataset }: HTMLElement) => Number(plain(dataset.name).startsWith(query));
  return found.toSorted((a, b) => begins(b) - begins(a)).map(({ dataset }) => dataset.id ?? "");
}
