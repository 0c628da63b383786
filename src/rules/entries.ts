import type { Id } from "./ids";
import type { EntryKind } from "./text";

/** A valid 16-character document id that is always the same for one seed. */
export function stableId(seed: string): string {
  const half = (start: number, prime: number): string => {
    let hash = start;
    for (let at = 0; at < seed.length; at++) {
      hash = Math.imul(hash ^ seed.charCodeAt(at), prime);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(16).padStart(8, "0");
  };
  return half(0x811c9dc5, 0x01000193) + half(0x9e3779b9, 0x5bd1e995);
}

/** The id of a compendium entry. It is derived, so that a drop is recognised from its UUID without loading it. */
export const entryId = (kind: EntryKind, id: Id): string => stableId(`${kind}/${id}`);

/** Small letters, digits and hyphens for an id. If that leaves out other letters or signs, a hash of the text ends it. */
export function slugOf(text: string, most: number): string {
  const lower = text.normalize("NFKC").toLowerCase();
  const slug = (lower.match(/[a-z\d]+/g) ?? []).join("-");
  if (slug.length <= most && /^[ -~]*$/.test(lower)) return slug;
  return [slug.slice(0, most - 9), stableId(lower).slice(0, 8)].filter(Boolean).join("-");
}
