import { describe } from "vitest";
import { alternatives } from "../../sandbox/foundry/unconfirmed.js";
import { playAll } from "./play-all.js";

// Each alternative alone, on V14 unless it is about V13. Then all of them at once, for a crowd on both.
describe.each(alternatives().map((unconfirmed) => [JSON.stringify(unconfirmed), unconfirmed]))(
  "if %s",
  (name, unconfirmed) => playAll({ clients: "solo", unconfirmed, cores: name.includes("V13") ? [13] : [14] }),
);

describe("if every guess is wrong", () =>
  playAll({ clients: "crowd", unconfirmed: Object.assign({}, ...alternatives()) }));
