import { OWNERSHIP } from "../constants.js";
import { DocumentCollection } from "../data/collection.js";
import { deepClone, diffObject, expandObject, getProperty, isPlain, merged } from "../data/objects.js";
import { DOCUMENTS, WORLD_COLLECTIONS } from "../data/schemas.js";
import { requestCreate, requestDelete, requestUpdate } from "../client/requests.js";
import { guard } from "../strict.js";

const hidden = (value) => ({ value, writable: true });

/** Shared by all clients. Each client subclasses every document class and sets `_client` and `documentName`. */
export class Document {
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
  static createDocuments(data = [], operation = {}) {
    return requestCreate(this.implementation, data, operation);
  }
  static updateDocuments(updates = [], operation = {}) {
    return requestUpdate(this.implementation, updates, operation);
  }
  static deleteDocuments(ids = [], operation = {}) {
    return requestDelete(this.implementation, ids, operation);
  }
  static async create(data, operation) {
    const created = await this.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  /** Runs on the asking client after the pre-hooks; may drop entries, each `{ document, changes? }`. */
  static _preOperation(entries) {
    return entries;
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
  get isOwner() {
    return this.testUserPermission(this._client.user, "OWNER");
  }
  get visible() {
    return this.testUserPermission(this._client.user, "LIMITED");
  }
  get hasPlayerOwner() {
    return this._client.game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  getUserLevel(user = this._client.user) {
    const { ownership, author } = this._source;
    if (author === user.id) return OWNERSHIP.OWNER;
    if (this.parent) return this.parent.getUserLevel(user);
    return this.pack ? OWNERSHIP.OBSERVER : (ownership?.[user.id] ?? ownership?.default ?? OWNERSHIP.NONE);
  }
  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const wanted = OWNERSHIP[permission] ?? permission;
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user) {
    return this.testUserPermission(user, "OWNER");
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

  async update(changes = {}, operation = {}) {
    const where = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], where))[0];
  }
  async delete(operation = {}) {
    return (
      await this.constructor.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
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
  _embeddedClass(name) {
    this.getEmbeddedCollection(name);
    return this._client.classOf(name);
  }
  async createEmbeddedDocuments(name, data, operation) {
    return this._embeddedClass(name).createDocuments(data, { ...operation, parent: this });
  }
  async updateEmbeddedDocuments(name, updates, operation) {
    return this._embeddedClass(name).updateDocuments(updates, { ...operation, parent: this });
  }
  async deleteEmbeddedDocuments(name, ids, operation) {
    return this._embeddedClass(name).deleteDocuments(ids, { ...operation, parent: this });
  }

  _checkScope(scope) {
    const { modules, system } = this._client.game;
    if (["core", "world", system.id].includes(scope) || modules.get(scope)?.active) return;
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }
  getFlag(scope, key) {
    this._checkScope(scope);
    return getProperty(this.flags[scope], key);
  }
  async setFlag(scope, key, value) {
    this._checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  async unsetFlag(scope, key) {
    this._checkScope(scope);
    const path = `flags.${scope}.${key}`;
    const { _del } = this._client.globals;
    return this.update(_del ? { [path]: _del } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  _tellSystem(method, ...args) {
    return this._systemModel ? this.system[method]?.(...args) : undefined;
  }
  async _preCreate(...args) {
    return this._tellSystem("_preCreate", ...args);
  }
  async _preUpdate(...args) {
    return this._tellSystem("_preUpdate", ...args);
  }
  async _preDelete(...args) {
    return this._tellSystem("_preDelete", ...args);
  }
  _onCreate(...args) {
    this._tellSystem("_onCreate", ...args);
  }
  _onUpdate(...args) {
    this._tellSystem("_onUpdate", ...args);
  }
  _onDelete(...args) {
    this._tellSystem("_onDelete", ...args);
  }
  /** After a write to this document or one inside it has been applied, before any hook. */
  _afterChange(write) {
    this.parent?._afterChange(write);
  }
  /** After all the hooks of a write to this document. */
  _afterHooks() {}
}

function inOtherCore(key, { constructor }) {
  if (!constructor.documentName) return false;
  const { schema, embedded } = DOCUMENTS[constructor._client.core === 13 ? 14 : 13][constructor.documentName];
  return key in schema.fields || Object.values(embedded).includes(key);
}

Object.setPrototypeOf(
  Document.prototype,
  guard((document) => document.constructor.documentName, inOtherCore),
);
