import { DocumentCollection } from "../data/collection.js";
import { deepClone, diffObject, expandObject, isPlain, merged } from "../data/objects.js";
import { DOCUMENTS, WORLD_COLLECTIONS } from "../data/schemas.js";
import { guard } from "../strict.js";

const hidden = (value) => ({ value, writable: true });

/** A document's data on one client: its source, its prepared values and its embedded collections. */
export class DocumentData {
  constructor(data = {}, { parent = null, pack = null, stored = false } = {}) {
    const { _client, embedded, documentName } = this.constructor;
    const given = stored ? data : this.constructor.migrateData(expandObject(data));
    Object.defineProperties(this, {
      ...{ parent: hidden(parent), pack: hidden(pack ?? parent?.pack ?? null), _client: hidden(_client) },
      // `_derived` is forgotten on every change; `_state` lasts as long as the document.
      ...{ _source: hidden(stored ? data : this.schema.clean(given)), _derived: hidden({}), _state: hidden({}) },
    });
    if (!stored) this.schema.validate(this._source, documentName);
    this._cleanSystem();
    for (const [type, field] of Object.entries(embedded)) {
      const collection = new DocumentCollection();
      Object.defineProperty(this, field, hidden(collection));
      for (const entry of given[field] ?? []) {
        if (stored) _client.load(collection, type, entry, this);
        else this._embed(type, entry);
      }
      const get = () => collection.map((child) => child._source);
      Object.defineProperty(this._source, field, { get, enumerable: true, configurable: true });
    }
    this.reset();
  }

  static get schema() {
    return DOCUMENTS[this._client.core][this.documentName].schema;
  }
  static get embedded() {
    return DOCUMENTS[this._client.core][this.documentName].embedded;
  }
  static get implementation() {
    return this._client.classOf(this.documentName);
  }
  static migrateData(data) {
    return data;
  }
  get schema() {
    return this.constructor.schema;
  }
  get documentName() {
    return this.constructor.documentName;
  }
  get id() {
    return this._source._id;
  }
  get uuid() {
    const root = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${root}${this.documentName}.${this.id}`;
  }
  get isEmbedded() {
    return this.parent !== null;
  }
  get collectionName() {
    return this.parent?.constructor.embedded[this.documentName] ?? WORLD_COLLECTIONS[this.documentName];
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get _systemModel() {
    return this._client.globals.CONFIG[this.documentName].dataModels[this._source.type];
  }
  _cleanSystem() {
    const model = this._systemModel;
    if (!model) return;
    this._source.system = model.cleanData(this._source.system);
    model.schema.validate(this._source.system, `${this.documentName}.system`);
  }
  _embed(type, data) {
    const source = { ...(data.toObject?.() ?? data) };
    source._id ??= this._client.server.randomID();
    this.getEmbeddedCollection(type).set(source._id, new (this._client.classOf(type))(source, { parent: this }));
  }

  /** Fields whose prepared value is a getter of the class. */
  static _computed = [];
  reset() {
    const { fields } = this.schema;
    const { _computed } = this.constructor;
    for (const name in fields)
      if (!_computed.includes(name)) this[name] = fields[name].initialize(this._source[name], this);
    if ("system" in fields) {
      const [Model, { system }] = [this._systemModel, this._source];
      this.system = Model ? new Model(system, { parent: this, stored: true }) : deepClone(system);
    }
    this._derived = {};
    this.prepareData();
  }
  prepareData() {
    const model = this._systemModel && this.system;
    model?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model?.prepareDerivedData?.();
    this.prepareDerivedData();
  }
  prepareBaseData() {}
  prepareEmbeddedDocuments() {}
  prepareDerivedData() {}

  /** An expanded update, cleaned and validated; with `diff`, only what it would change. */
  _cleanChanges(changes, { diff = true, recursive = true } = {}) {
    const replace = ([key, value]) => [isPlain(value) && !key.startsWith("==") ? `==${key}` : key, value];
    const own = recursive ? changes : Object.fromEntries(Object.entries(changes).map(replace));
    let cleaned = this.schema.cleanChange(own, this.documentName);
    const schema = this._systemModel?.schema;
    if (schema && cleaned.system) cleaned.system = schema.cleanChange(cleaned.system, `${this.documentName}.system`);
    if (diff) cleaned = diffObject(this._source, cleaned);
    for (const field of Object.values(this.constructor.embedded)) if (changes[field]) cleaned[field] = changes[field];
    return cleaned;
  }
  _apply(changes) {
    const { embedded } = this.constructor;
    for (const [key, value] of Object.entries(changes)) {
      const type = Object.keys(embedded).find((name) => embedded[name] === key);
      const name = key.replace(/^[-=]=/, "");
      if (!type) this._source[name] = merged({ [name]: this._source[name] }, { [key]: value })[name];
      for (const entry of type ? value : []) {
        if (this[key].has(entry._id)) this[key].get(entry._id)._apply(entry);
        else this._embed(type, entry);
      }
    }
    if ("==system" in changes) this._cleanSystem();
    this.reset();
  }
  updateSource(changes = {}, options = {}) {
    const difference = this._cleanChanges(expandObject(changes), options);
    if (!options.dryRun) this._apply(difference);
    return difference;
  }
  toObject() {
    return deepClone(this._source);
  }
  toJSON() {
    return this.toObject();
  }
  clone(changes = {}, { keepId = false } = {}) {
    const data = merged(this.toObject(), expandObject(changes));
    return new this.constructor({ ...data, _id: keepId ? this.id : null }, { parent: this.parent, pack: this.pack });
  }

  getEmbeddedCollection(name) {
    const { embedded } = this.constructor;
    const field = embedded[name] ?? Object.values(embedded).find((known) => known === name);
    if (!field) throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return this[field];
  }
  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }
}

function inOtherCore(key, { constructor }) {
  if (!constructor.documentName) return false;
  const { schema, embedded } = DOCUMENTS[constructor._client.core === 13 ? 14 : 13][constructor.documentName];
  return key in schema.fields || Object.values(embedded).includes(key);
}

Object.setPrototypeOf(
  DocumentData.prototype,
  guard((document) => document.constructor.documentName, inOtherCore),
);
