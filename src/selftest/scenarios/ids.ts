import type { RulesetIds } from "./table";

const NOUNS = {
  terrains: "terrain",
  statuses: "status",
  values: "value",
  traits: "trait",
  actions: "action",
  tags: "tag",
  switches: "scene switch",
  settings: "setting",
};

// Several rulesets may share a row, such as hit points.
const COMMON = "common:";

type IdKind = keyof typeof NOUNS;

/** Turns a file's short ids into the module's whole ones, and back. */
export class Ids {
  constructor(readonly ruleset: RulesetIds) {}

  whole(kind: IdKind, short: string): string {
    if (this.ruleset[kind].includes(COMMON + short)) return COMMON + short;
    const id = `${this.ruleset.id}:${short}`;
    // An id that ends in a colon takes a parameter.
    const fits = (known: string) => (known.endsWith(":") ? id.startsWith(known) && id !== known : id === known);
    if (!this.ruleset[kind].some(fits)) throw new Error(`unknown ${NOUNS[kind]} "${short}" in ${this.ruleset.id}`);
    return id;
  }

  /** A terrain, or a preset of several. */
  placeable(short: string): string {
    const id = `${this.ruleset.id}:${short}`;
    return this.ruleset.presets.includes(id) ? id : this.whole("terrains", short);
  }

  wholeKeys<T>(kind: IdKind, record: Readonly<Record<string, T>>): Record<string, T> {
    return Object.fromEntries(Object.entries(record).map(([short, value]) => [this.whole(kind, short), value]));
  }

  /** Leaves out the ids of other rulesets. */
  short(ids: readonly string[]): string[] {
    const prefix = `${this.ruleset.id}:`;
    return ids.flatMap((id) => (id.startsWith(prefix) || id.startsWith(COMMON) ? id.slice(id.indexOf(":") + 1) : []));
  }
}
