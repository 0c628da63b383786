import { requestCreate, requestDelete, requestUpdate } from "../client/requests.js";
import { OWNERSHIP } from "../constants.js";
import { getProperty } from "../data/objects.js";
import { DocumentData } from "./document-data.js";

/** Shared by all clients. Each client subclasses every document class and sets `_client` and `documentName`. */
export class Document extends DocumentData {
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

  async update(changes = {}, operation = {}) {
    const where = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], where))[0];
  }
  async delete(operation = {}) {
    return (
      await this.constructor.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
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
