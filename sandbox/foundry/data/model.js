import { deepClone, diffObject, expandObject, merged } from "./objects.js";
import { SchemaField } from "./schema-field.js";

const schemas = new WeakMap();

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  /** `stored` data comes from the server, already clean. */
  constructor(data = {}, { parent = null, stored = false } = {}) {
    Object.defineProperties(this, {
      parent: { value: parent },
      _source: { value: stored ? data : this.constructor.cleanData(data), writable: true },
    });
    if (!stored) this.validate();
    this.reset();
  }
  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }
  static migrateData(source) {
    return source;
  }
  static cleanData(data = {}) {
    return this.schema.clean(this.migrateData(deepClone(data)));
  }
  get schema() {
    return this.constructor.schema;
  }
  validate() {
    this.schema.validate(this._source, this.constructor.name);
    return true;
  }
  reset() {
    Object.assign(this, this.schema.initialize(this._source, this));
  }
  updateSource(changes = {}) {
    const difference = diffObject(this._source, this.schema.cleanChange(expandObject(changes), this.constructor.name));
    this._source = merged(this._source, difference);
    this.reset();
    return difference;
  }
  toObject() {
    return deepClone(this._source);
  }
  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
