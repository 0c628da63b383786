/** The asking client's half of a write: validation, vetoes and differences. */
import { expandObject, isEmpty, isPlain } from "../data/objects.js";

export class ForcedDeletion {}
export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }
  static create(value) {
    return new ForcedReplacement(value);
  }
}

/** Spells V14's operators as the keys that V13 uses, which V14 deprecates. */
function spellOperators(client, changes) {
  if (!isPlain(changes)) return changes;
  const spell = ([key, value]) => {
    if (client.core >= 14 && /^[-=]=/.test(key))
      client.report(new Error(`The update key "${key}" is deprecated on V14`));
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    return value instanceof ForcedReplacement ? [`==${key}`, value.value] : [key, spellOperators(client, value)];
  };
  return Object.fromEntries(Object.entries(changes).map(spell));
}

/** Foundry tells the user about invalid data and goes on with the other documents. */
function unlessInvalid(client, attempt) {
  try {
    return attempt();
  } catch (error) {
    client.globals.ui.notifications.error(error.message);
    client.report(error);
    return undefined;
  }
}

async function request(Class, action, items, { parent = null, pack = null, _batch, ...given }, prepare) {
  const { _client: client, documentName: type } = Class;
  if (pack ?? parent?.pack)
    throw new Error(`You may not ${action} documents in the locked compendium ${pack ?? parent.pack}`);
  if (!Array.isArray(items)) throw new Error(`The ${type} documents to ${action} must be given as an array`);
  const defaults = action === "update" ? { diff: true, recursive: true } : {};
  const options = { ...defaults, render: true, ...given, action, parent, modifiedTime: client.server.clock.now() };
  const step = action[0].toUpperCase() + action.slice(1);
  const allowed = async (document, ...args) =>
    (await document[`_pre${step}`](...args, options, client.user)) !== false &&
    (options.noHook || client.hooks.call(`pre${step}${type}`, document, ...args, options, client.userId));

  let entries = [];
  for (const item of items) entries.push(await prepare(item, options, allowed));
  const vetoed = entries.filter((entry) => entry === false).length;
  if (_batch && !(await _batch(vetoed === 0))) return [];
  entries = Class._preOperation(entries.filter(Boolean), options);

  let payload;
  if (action === "create") payload = { data: entries.map(({ document }) => document) };
  if (action === "delete") payload = { ids: entries.map(({ document }) => document.id) };
  if (action === "update") {
    const updates = entries.flatMap(({ document, changes, always }) => {
      const cleaned = unlessInvalid(client, () => document._cleanChanges(spellOperators(client, changes), options));
      return !cleaned || (isEmpty(cleaned) && !always) ? [] : [{ ...cleaned, _id: document.id }];
    });
    payload = { updates };
  }
  const message = { action, type, parentUuid: parent?.uuid ?? null, options: { ...options, parent: undefined } };
  const result = Object.values(payload)[0].length ? await client.write({ ...message, ...payload }) : [];
  return client.unconfirmed.vetoedWrite === "omitted" ? result : [...result, ...Array.from({ length: vetoed })];
}

/** V14: one cancelled operation cancels them all. (Typings, client/documents/_module) */
export function modifyBatch(client, operations) {
  const votes = [];
  let decide;
  const decision = new Promise((resolve) => (decide = resolve));
  const _batch = (allowed) => {
    if (votes.push(allowed) === operations.length) decide(votes.every(Boolean));
    return decision;
  };
  const start = ({ action, documentName, data, updates, ids, ...options }) =>
    client.classOf(documentName)[`${action}Documents`](data ?? updates ?? ids, { ...options, _batch });
  return Promise.all(operations.map(start));
}

const find = (Class, parent, id) => Class._client.collectionOf(Class.documentName, parent).get(id, { strict: true });

export const requestCreate = (Class, data, operation) =>
  request(Class, "create", data, operation, async (item, options, allowed) => {
    const source = expandObject(item.toObject?.() ?? item);
    if (!options.keepId) delete source._id;
    const document = unlessInvalid(Class._client, () => new Class(source, { parent: options.parent }));
    return document && (await allowed(document, source)) && { document };
  });

export const requestUpdate = (Class, updates, operation) =>
  request(Class, "update", updates, operation, async (item, options, allowed) => {
    if (!item._id) throw new Error("You must provide an _id for every object in the update data Array");
    const document = find(Class, options.parent, item._id);
    const changes = expandObject(item);
    return (await allowed(document, changes)) && { document, changes };
  });

export async function requestDelete(Class, ids, operation) {
  const all = operation.deleteAll && [...Class._client.collectionOf(Class.documentName, operation.parent).keys()];
  return request(Class, "delete", all || ids, operation, async (id, options, allowed) => {
    const document = find(Class, options.parent, id);
    return (await allowed(document)) && { document };
  });
}
