import { createHash } from "node:crypto";
import { manifest } from "../module.js";

// Foundry refuses a record stamped by a newer core than the one that is running.
const _stats = { coreVersion: manifest.compatibility.minimum, lastModifiedBy: null };

/** A document id that depends on `name` alone, so that worlds' links to it survive a release. */
export const stableId = (name) => createHash("sha256").update(name).digest("hex").slice(0, 16);

export const iconPath = (name) => `modules/${manifest.id}/assets/icons/${name}.svg`;

/** A top-level record. The CLI silently leaves out one that has no `_key`. */
export const record = (collection, _id, data) => ({ _id, _key: `!${collection}!${_id}`, ...data, _stats });

export const journalFolder = (key, data) =>
  record("folders", stableId(`folder:${key}`), { type: "JournalEntry", folder: null, ...data });

/** A journal entry of text pages, each `{ _id, name, html }`. */
export function journalEntry(_id, { pages, ...data }) {
  const textPage = ({ html, ...page }, index) => ({
    _key: `!journal.pages!${_id}.${page._id}`,
    type: "text",
    title: { show: false, level: 1 },
    text: { format: 1, content: html },
    sort: (index + 1) * 1000,
    ...page,
    _stats,
  });
  return record("journal", _id, { ...data, pages: pages.map(textPage) });
}
