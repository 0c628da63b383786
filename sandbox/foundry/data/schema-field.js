import { DataField, DataModelValidationError } from "./fields.js";
import { isPlain } from "./objects.js";

/** Keys that are not in the schema are dropped without a word, as Foundry drops them. */
export class SchemaField extends DataField {
  static defaults = { required: true };
  constructor(fields, options) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) Object.assign(field, { name, parent: this });
  }
  getField(path) {
    return path.split(".").reduce((field, name) => field?.fields?.[name], this);
  }
  _empty() {
    return this._cast({});
  }
  _cast(value) {
    const data = isPlain(value) ? value : (value.toObject?.() ?? {});
    const cleaned = {};
    for (const name in this.fields) {
      const entry = this.fields[name].clean(data[name]);
      if (entry !== undefined) cleaned[name] = entry;
    }
    return cleaned;
  }
  _fault(value, path) {
    for (const name in this.fields) this.fields[name].validate(value[name], `${path}.${name}`);
  }
  cleanChange(change, path) {
    if (!isPlain(change)) return super.cleanChange(change, path);
    const cleaned = {};
    for (const [key, value] of Object.entries(change)) {
      const name = key.replace(/^[-=]=/, "");
      const field = Object.hasOwn(this.fields, name) && this.fields[name];
      if (!field || value === undefined) continue;
      if (key === name) cleaned[key] = field.cleanChange(value, `${path}.${name}`);
      else {
        const whole = key.startsWith("==") ? field.clean(value) : undefined;
        field.validate(whole, `${path}.${name}`);
        cleaned[key] = whole ?? null;
      }
    }
    return cleaned;
  }
  initialize(value, model) {
    if (!value) return value;
    const prepared = {};
    for (const name in this.fields) prepared[name] = this.fields[name].initialize(value[name], model);
    return prepared;
  }
}

/** One of several data models, chosen by the value's `type`. */
export class TypedSchemaField extends DataField {
  static defaults = { required: true };
  constructor(types, options) {
    super(options);
    this.types = types;
  }
  _cast(value) {
    return this.types[value.type]?.schema.clean(value) ?? value;
  }
  _fault(value, path) {
    if (!this.types[value.type]) throw new DataModelValidationError(`${path}: "${value.type}" is not a valid type`);
    this.types[value.type].schema.validate(value, path);
  }
  initialize(value, parent) {
    return new this.types[value.type](value, { parent, stored: true });
  }
}
