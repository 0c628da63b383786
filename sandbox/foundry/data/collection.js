/** A Map that iterates over its values, as Foundry's collections do. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The id "${key}" does not exist in the collection`);
    return super.get(key);
  }
  getName(name) {
    return this.find((entry) => entry.name === name);
  }
  find(test) {
    for (const entry of this.values()) if (test(entry)) return entry;
    return undefined;
  }
  filter(test) {
    return this.contents.filter(test);
  }
  map(transform) {
    return this.contents.map(transform);
  }
  some(test) {
    return this.contents.some(test);
  }
  reduce(reducer, initial) {
    return this.contents.reduce(reducer, initial);
  }
  forEach(visit) {
    for (const entry of this.values()) visit(entry);
  }
  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}

/** Documents that fail validation stay stored, but out of reach. */
export class DocumentCollection extends Collection {
  invalidDocumentIds = new Set();
}
