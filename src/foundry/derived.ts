import { stableId } from "../rules/entries";
import { say } from "../rules/text";
import { MODULE } from "./module";
import { asDocument, markSchema, rawFlags, readStored, VERSION } from "./stored";
import { create, type Data, remove, type Write } from "./write/writes";

// Derived documents, such as a fire's lights, are computed from the terrain. They are not logged, so undo ignores them.

/** The id is a hash of the data, so comparing ids is enough, and a GM's edits last until the terrain changes. */
export function derivedData(data: object): Data {
  const _id = stableId(JSON.stringify(data));
  return { _id, ...data, flags: { [MODULE]: { version: VERSION, derived: _id } } };
}

/** A copy that a GM made has another id, so it does not count as derived. */
export function isDerived(source: object): boolean {
  const { derived } = (rawFlags(source) ?? {}) as { derived?: unknown };
  return derived !== undefined && derived === (source as Data)._id;
}

/** Whether the module may replace a document. If its flags are damaged or too new, that is reported and it is kept. */
export const isRebuilt = (source: object, name: string): boolean =>
  isDerived(source) && readStored(markSchema, rawFlags(source), say("stored.derived", { name })) !== undefined;

/** The writes that turn the existing derived documents (`there`) into the wanted ones. */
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
