import { deepClone } from "../data/objects.js";

/** Every client's half of a write: all documents change first, and then the hooks fire. */
export function applyWrite(client, { action, type, parentUuid, result, options: sent, userId, synthetic }, askedHere) {
  const parent = parentUuid ? client.globals.fromUuidSync(parentUuid) : null;
  if (parentUuid && !parent) return [];
  const options = { ...sent, parent };
  client.askedHere = askedHere;
  const collection = client.collectionOf(type, parent);
  const write = { action, type, options, userId };

  const entries = result.flatMap((data) => {
    const document =
      action === "create" ? client.load(collection, type, deepClone(data), parent) : collection.get(data._id ?? data);
    if (!document) return [];
    if (action === "update") document._apply(deepClone(data));
    if (action === "delete") collection.delete(data);
    return [{ document, data }];
  });
  if (synthetic) client.globals.fromUuidSync(synthetic.tokenUuid)._apply({ "==delta": synthetic.delta });
  for (const { document } of entries) document._afterChange({ ...write, document });

  const step = action[0].toUpperCase() + action.slice(1);
  for (const { document, data } of entries) {
    client.guarded(() => document[`_on${step}`](...(action === "delete" ? [] : [data]), options, userId));
    client.hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [data] : []), options, userId);
  }
  for (const { document, data } of entries) client.guarded(() => document._afterHooks({ ...write, data }));
  return entries.map(({ document }) => document);
}
