import { deepClone, isPlain, merged } from "./objects.js";

export class DataModelValidationError extends Error {}

/** `clean` casts a value and fills in defaults; `validate` throws with the path of the first fault. */
export class DataField {
  static defaults = { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  name = undefined;
  parent = undefined;

  constructor(options = {}) {
    this.options = options;
    Object.assign(this, DataField.defaults, this.constructor.defaults, options, { validate: this.validate });
  }
  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }
  getInitialValue() {
    if (this.initial !== undefined)
      return typeof this.initial === "function" ? this.initial({}) : deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }
  clean(value) {
    if (value === null && this.nullable) return null;
    if (value === undefined || value === null) return this.getInitialValue();
    return this._cast(value);
  }
  validate(value, path = this.fieldPath) {
    let fault;
    if (value === undefined) fault = this.required && "may not be undefined";
    else if (value === null) fault = !this.nullable && "may not be null";
    else fault = this._fault(value, path) || this.#choiceFault(value) || this.#ownFault(value);
    if (fault) throw new DataModelValidationError(`${path}: ${fault}`);
  }
  #choiceFault(value) {
    if (!this.choices || value === "") return false;
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    const valid = Array.isArray(choices) ? choices.includes(value) : String(value) in choices;
    return !valid && `${value} is not a valid choice`;
  }
  #ownFault(value) {
    return this.options.validate?.(value) === false && (this.validationError ?? "is not valid");
  }
  /** Cleans and validates this field's part of an update. */
  cleanChange(change, path) {
    const value = this.clean(change);
    this.validate(value, path);
    return value;
  }
  initialize(value) {
    return value;
  }
  _empty() {}
  _cast(value) {
    return value;
  }
  _fault() {}
}

export class AnyField extends DataField {
  static defaults = { nullable: true };
}

export class BooleanField extends DataField {
  static defaults = { required: true, initial: false };
  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static defaults = { nullable: true };
  _cast(value) {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }
  _fault(value) {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.positive && value <= 0 && "must be a positive number";
  }
}

export class StringField extends DataField {
  static defaults = { blank: true, trim: true };
  constructor(options = {}) {
    super(options);
    if (options.choices) this.blank = options.blank ?? false;
  }
  _empty() {
    return this.blank ? "" : undefined;
  }
  _cast(value) {
    return this.trim ? String(value).trim() : String(value);
  }
  _fault(value) {
    if (value === "") return !this.blank && "may not be a blank string";
    return this.constructor.pattern?.test(value) === false && `"${value}" is not ${this.constructor.expected}`;
  }
}

export class HTMLField extends StringField {
  static defaults = { ...StringField.defaults, required: true };
}

const NULLABLE_TEXT = { nullable: true, initial: null, blank: false, trim: true };

export class DocumentIdField extends StringField {
  static defaults = { ...NULLABLE_TEXT, required: true };
  static pattern = /^[a-zA-Z0-9]{16}$/;
  static expected = "a valid 16-character alphanumeric ID";
  _cast(value) {
    return typeof value === "object" ? value.id : super._cast(value);
  }
}

export class DocumentUUIDField extends StringField {
  static defaults = { ...NULLABLE_TEXT, required: true };
  static pattern = /^(Compendium\.[^.]+\.[^.]+\.)?[A-Z]\w+\.\w{16}(\.[A-Z]\w+\.\w{16})*$/;
  static expected = "a valid UUID";
}

export class FilePathField extends StringField {
  static defaults = NULLABLE_TEXT;
  static pattern = /^data:|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp|webm|mp4|m4v|ogv)(\?.*)?$/i;
  static expected = "a file with a valid extension";
}

export class Color extends Number {
  static from(value) {
    return new Color(typeof value === "string" ? parseInt(value.replace("#", ""), 16) : value);
  }
  get css() {
    return `#${this.valueOf().toString(16).padStart(6, "0")}`;
  }
  toString() {
    return this.css;
  }
  toJSON() {
    return this.css;
  }
}

export class ColorField extends StringField {
  static defaults = NULLABLE_TEXT;
  static pattern = /^#[0-9a-f]{6}$/i;
  static expected = "a valid hexadecimal colour string";
  _cast(value) {
    return String(typeof value === "number" ? Color.from(value) : value).toLowerCase();
  }
  initialize(value) {
    return value ? Color.from(value) : value;
  }
}

export class ObjectField extends DataField {
  static defaults = { required: true };
  _empty() {
    return {};
  }
  _cast(value) {
    return isPlain(value) ? merged(undefined, value) : (value.toObject?.() ?? {});
  }
  cleanChange(change, path) {
    return isPlain(change) ? change : super.cleanChange(change, path);
  }
}

export class ArrayField extends DataField {
  static defaults = { required: true };
  constructor(element, options) {
    super(options);
    this.element = element;
  }
  _empty() {
    return [];
  }
  _cast(value) {
    const list = isPlain(value) ? Object.values(value) : typeof value === "object" ? [...value] : [value];
    return list.map((entry) => this.element.clean(entry));
  }
  _fault(value, path) {
    value.forEach((entry, n) => this.element.validate(entry, `${path}.${n}`));
  }
  initialize(value, model) {
    return value && value.map((entry) => this.element.initialize(entry, model));
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}
