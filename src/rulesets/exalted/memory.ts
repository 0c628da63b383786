import * as v from "valibot";

const number = v.pipe(v.number(), v.finite());
const texts = v.array(v.string());
const byTarget = v.record(v.string(), number);

/** What a token remembers until its combat ends. */
export const memory = {
  "crashed-by": texts,
  attacked: v.picklist(["crashed", "standing"]),
  outset: v.object({ x: number, y: number, paces: v.optional(byTarget), charged: v.optional(texts) }),
  moved: v.boolean(),
  runs: byTarget,
  clash: v.object({ against: v.string(), defense: number, won: v.boolean() }),
  allowed: texts,
};
