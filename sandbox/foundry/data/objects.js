/** Plain data as Foundry treats it: dotted keys, merges, differences. */

export const isPlain = (value) =>
  // By shape and not by identity, since a browser table's clients live in different frames.
  value !== null &&
  typeof value === "object" &&
  !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype);

export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

export const overTheWire = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((at, key) => (at && typeof at === "object" && key in at ? at[key] : undefined), object);
}

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop();
  const owner = keys.reduce((at, key) => (key in at ? at[key] : (at[key] = {})), object);
  const changed = !(last in owner) || owner[last] !== value;
  owner[last] = value;
  return changed;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const key of Object.keys(value)) {
    if (key.includes(".")) setProperty(expanded, key, expandObject(value[key]));
    else if (key !== "__proto__") expanded[key] = expandObject(value[key]);
  }
  return expanded;
}

export function flattenObject(object) {
  const entries = Object.entries(object).flatMap(([key, value]) =>
    isPlain(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value)).map(([inner, leaf]) => [`${key}.${inner}`, leaf])
      : [[key, value]],
  );
  return Object.fromEntries(entries);
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  return isPlain(value) ? Object.keys(value).length === 0 : value.size === 0;
}

export function objectsEqual(a, b) {
  if (a === b) return true;
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isPlain(a) && isPlain(b))) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => objectsEqual(a[key], b[key]));
}

/** `source` with an update applied: objects merge, `-=key` deletes, `==key` replaces. Untouched branches are shared. */
export function merged(source, changes) {
  if (!isPlain(changes)) return changes;
  const result = isPlain(source) ? { ...source } : {};
  for (const key of Object.keys(changes)) {
    if (key.startsWith("-=")) delete result[key.slice(2)];
    else if (key.startsWith("==")) result[key.slice(2)] = merged(undefined, changes[key]);
    else if (changes[key] !== undefined) result[key] = merged(result[key], changes[key]);
  }
  return result;
}

/** The part of an update that would change `source`. */
export function diffObject(source, changes) {
  const difference = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) {
      if (value !== null) throw new Error(`Removing a key with "${key}" needs the value null`);
      if (key.slice(2) in source) difference[key] = null;
    } else if (isPlain(value) && isPlain(source[key])) {
      const inner = diffObject(source[key], value);
      if (!isEmpty(inner)) difference[key] = inner;
    } else if (value !== undefined && !objectsEqual(source[key.replace(/^==/, "")], value)) difference[key] = value;
  }
  return difference;
}

export function mergeObject(original, other = {}, options = {}) {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    if (key.startsWith("-=") && options.performDeletions) delete target[key.slice(2)];
    else if (recursive && isPlain(value) && isPlain(target[key])) {
      mergeObject(target[key], value, { ...options, insertKeys: insertValues, inplace: true });
    } else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}
