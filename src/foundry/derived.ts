import { stableId } from "../rules/entries";
import { say } from "../rules/text";
import { MODULE } from "./module";
import { asDocument, markSchema, rawFlags, readStored, VERSION } from "./stored";
import { create, type Data, remove, type Write } from "./write/writes";

// Documents that only follow from the terrain, such as its lights. No event holds them, so no undo has to.

/** The id comes from the data, so comparing ids is enough, and a GM's touches last until the terrain changes. */
export function derivedData(data: object): Data {
  const _id = stableId(JSON.stringify(data));
  return { _id, ...data, flags: { [MODULE]: { version: VERSION, derived: _id } } };
}

/** A GM's copy has another id, and is theirs. */
export function isDerived(source: object): boolean {
  const { derived } = (rawFlags(source) ?? {}) as { derived?: unknown };
  return derived !== undefined && derived === (source as Data)._id;
}

/** One that a newer version derived, or whose mark is damaged, is reported and is left like a GM's own. */
export const isRebuilt = (source: object, name: string): boolean =>
  isDerived(source) && readStored(markSchema, rawFlags(source), say("stored.derived", { name })) !== undefined;

/** The writes that leave exactly the wanted ones among the derived documents that are there. */
export function derivedWrites(
  parent: { name: string },
  type: string,
  there: readonly object[],
  wanted: readonly Data[],
): Write[] {
  const own = there.map(asDocument).filter(({ _source }) => isRebuilt(_source, parent.name));
  return [
    ...wanted.filter(({ _id }) => !own.some(({ id }) => id === _id)).map((data) => create(parent, type, data)),
    ...own.filter(({ id }) => !wanted.some(({ _id }) => id === _id)).map((document) => remove(document)),
  ];
}
