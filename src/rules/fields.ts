import type { Json } from "./ids";
import { BadInput, type EntryKind, type LabelKind, say } from "./text";

interface Choices {
  readonly choices: readonly string[];
  /** The kind of label that names each choice: `choice`, unless the choices are terrains, tags or the like. */
  readonly of?: EntryKind | LabelKind;
  /** A `choice` that also takes any other text, as from a game system with a longer list. */
  readonly open?: boolean;
}

/**
 * One input of a rule: a terrain's option, a scene switch, a setting, or part of a check or an action.
 * Forms are drawn from these, so a ruleset needs no UI of its own.
 */
export type Field = { readonly id: string; readonly initial?: Json } & (
  | { readonly type: "boolean" | "text" | "texts" | "token" }
  | { readonly type: "numbers"; /** What its keys are, unless they are free text. */ readonly by?: "token" }
  | { readonly type: "number"; readonly min?: number; readonly max?: number }
  | ({ readonly type: "choice" | "choices" } & Choices)
);

export type Values = Readonly<Record<string, Json | undefined>>;

export const flag = (id: string, initial = false): Field => ({ id, type: "boolean", initial });

export const listOf = (value: Json | undefined): readonly string[] =>
  Array.isArray(value) ? value.filter((item): item is string => typeof item === "string") : [];

export function fits(field: Field, value: unknown): boolean {
  switch (field.type) {
    case "boolean":
      return typeof value === "boolean";
    case "text":
    case "token":
      return typeof value === "string";
    case "texts":
      return Array.isArray(value) && value.every((item) => typeof item === "string");
    case "numbers":
      return typeof value === "object" && value !== null && Object.values(value).every(Number.isFinite);
    case "number":
      return (
        Number.isFinite(value) && Number(value) >= (field.min ?? -Infinity) && Number(value) <= (field.max ?? Infinity)
      );
    case "choice":
      return typeof value === "string" && (field.open === true || field.choices.includes(value));
    case "choices":
      return Array.isArray(value) && value.every((item) => typeof item === "string" && field.choices.includes(item));
  }
}

/** The input with the fields' initial values filled in. Throws on an unknown key or a value that does not fit. */
export function readFields(fields: readonly Field[], input: Readonly<Record<string, unknown>>): Values {
  const values: Record<string, Json> = {};
  for (const field of fields) if (field.initial !== undefined) values[field.id] = field.initial;
  for (const [id, value] of Object.entries(input)) {
    const field = fields.find((candidate) => candidate.id === id);
    if (!field) throw new BadInput(say("error.unknownField", { id, known: fields.map((f) => f.id).join(", ") }));
    if (value === undefined || value === null) continue;
    if (!fits(field, value)) throw new BadInput(say("error.badField", { id, value: JSON.stringify(value) }));
    values[id] = value as Json;
  }
  return values;
}
