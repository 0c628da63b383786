import { DOCUMENTS } from "../data/schemas.js";
import { merged } from "../data/objects.js";

/** A stored document. Embedded ones are kept by id, so that a write costs only as much as it changes. */
export class Record {
  constructor(server, type, data, parent = null) {
    const { schema, embedded } = DOCUMENTS[server.core][type];
    Object.assign(this, { server, type, parent, embedded, data: schema.clean(data), children: {} });
    this.data._id ??= server.randomID();
    schema.validate(this.data, type);
    for (const child of Object.keys(embedded)) this.children[child] = new Map();
    this.#upsert(data);
  }

  #upsert(data) {
    for (const [type, field] of Object.entries(this.embedded)) {
      for (const entry of data[field] ?? []) {
        entry._id ??= this.server.randomID();
        const known = this.children[type].get(entry._id);
        if (known) known.update(entry);
        else this.children[type].set(entry._id, new Record(this.server, type, entry, this));
      }
    }
  }

  update(changes) {
    const own = { ...changes };
    for (const field of Object.values(this.embedded)) delete own[field];
    this.data = merged(this.data, own);
    this.#upsert(changes);
  }

  toJSON() {
    const lists = Object.entries(this.embedded).map(([type, field]) => [
      field,
      Array.from(this.children[type].values(), (child) => child.toJSON()),
    ]);
    return { ...this.data, ...Object.fromEntries(lists) };
  }
}
