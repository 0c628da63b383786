import { deepClone, getProperty, merged, setProperty } from "../data/objects.js";
import { Document } from "./document.js";

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const OPERATIONS = {
  multiply: (a, b) => a * b,
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, b) => b,
};

function replaceSource(document, data) {
  const { embedded } = document.constructor;
  for (const name in document.schema.fields) document._source[name] = data[name];
  for (const [type, field] of Object.entries(embedded)) {
    const known = new Map(document[field].entries());
    document[field].clear();
    for (const entry of data[field]) {
      if (known.has(entry._id)) document[field].set(entry._id, replaceSource(known.get(entry._id), entry));
      else document._client.load(document[field], type, entry, document);
    }
  }
  document._cleanSystem();
  document.reset();
  return document;
}

export class Actor extends Document {
  get isToken() {
    return this.parent !== null;
  }
  get token() {
    return this.parent;
  }
  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }
  get itemTypes() {
    const types = this._client.game.documentTypes.Item;
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }
  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }
  getUserLevel(user = this._client.user) {
    return this.ownership[user.id] ?? this.ownership.default ?? 0;
  }
  getRollData() {
    return this.system;
  }

  prepareEmbeddedDocuments() {
    const effects = this.appliedEffects;
    this.statuses = new Set(effects.flatMap((effect) => [...effect.statuses]));
    for (const { key, mode, type = MODES[mode], value } of effects.flatMap((effect) => effect.changes)) {
      const current = getProperty(this, key);
      if (!key.startsWith("system.") || !OPERATIONS[type]) continue;
      setProperty(this, key, OPERATIONS[type](current ?? 0, typeof current === "string" ? value : Number(value)));
    }
  }
  _replaceSource(data) {
    replaceSource(this, data);
  }
  _afterChange({ document }) {
    this._state.revision = {};
    if (document !== this) this.reset();
  }

  getDependentTokens({ scenes = this._client.game.scenes, linked = false } = {}) {
    const wanted = [scenes].flatMap((some) => (some instanceof Document ? some : [...some]));
    if (this.isToken) return wanted.includes(this.token.parent) ? [this.token] : [];
    return wanted.flatMap((scene) =>
      scene.tokens.filter((token) => token.actorId === this.id && (!linked || token.actorLink)),
    );
  }
  getActiveTokens(linked = false, asDocuments = false) {
    const { ready, scene } = this._client.canvas;
    const tokens = ready ? this.getDependentTokens({ scenes: scene, linked }) : [];
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }
  async getTokenDocument(data = {}, context = {}) {
    const start = { name: this.name, texture: { src: this.img }, ...this.prototypeToken, actorId: this.id };
    return new (this._client.classOf("Token"))(merged(start, data), context);
  }

  async toggleStatusEffect(id, { active, overlay = false } = {}) {
    const Effect = this._client.classOf("ActiveEffect");
    const effect = await Effect.fromStatusEffect(id);
    const broad = active === false && this._client.unconfirmed.toggleOffDeletes === "anyWithStatus";
    const matches = (other) =>
      effect.id ? other.id === effect.id : other.statuses.has(id) && (broad || other.statuses.size === 1);
    const existing = this.effects.filter(matches).map((other) => other.id);
    if (existing.length && active) return true;
    if (existing.length) return this.deleteEmbeddedDocuments("ActiveEffect", existing).then(() => false);
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }
}

export class Item extends Document {
  get actor() {
    return this.parent;
  }
}

export class ActiveEffect extends Document {
  /** V14 takes V13's shape when an effect is made. */
  static migrateData(data) {
    if (this._client.core < 14) return data;
    const migrated = { ...data };
    const retype = ({ mode = 2, ...change }) => ({ type: MODES[mode], phase: "initial", ...change });
    if (data.changes) migrated.system = { ...data.system, changes: data.changes.map(retype) };
    const units = ["seconds", "rounds", "turns"].find((unit) => typeof data.duration?.[unit] === "number");
    if (units) migrated.duration = { value: data.duration[units], units, expiry: "turnStart" };
    if (data.origin && !this.schema.fields.origin.constructor.pattern.test(data.origin)) {
      Object.assign(migrated, { origin: null, flags: merged(data.flags, { core: { originText: data.origin } }) });
    }
    return migrated;
  }
  static async fromStatusEffect(statusId, context) {
    const { CONFIG, game } = this._client.globals;
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const name = game.i18n.has(status.name) ? game.i18n.localize(status.name) : status.name;
    const statuses = [...new Set([statusId, ...(status.statuses ?? [])])];
    return new this.implementation({ showIcon: 2, ...deepClone(status), name, statuses }, context);
  }

  prepareBaseData() {
    if (this._client.core >= 14) this.changes = this.system.changes ?? [];
    else Object.defineProperty(this.duration, "remaining", { get: () => this._remaining(), configurable: true });
  }
  /** V13 counts a duration down, and does nothing when it has run out. */
  _remaining() {
    const { seconds, startTime, rounds, startRound } = this.duration;
    const { time, combat } = this._client.game;
    if (seconds) return seconds - (time.worldTime - (startTime ?? time.worldTime));
    return rounds ? Math.max(0, rounds - (combat ? combat.round - (startRound ?? 0) : 0)) : null;
  }
  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }
  get isSuppressed() {
    return Boolean(this.duration.expired);
  }
  get active() {
    return !this.disabled && !this.isSuppressed;
  }
  get isTemporary() {
    const { value, seconds, rounds, turns } = this.duration;
    return this._client.core >= 14 ? value !== null : (seconds ?? rounds ?? turns) > 0 || this.statuses.size > 0;
  }
}
