import { describe } from "vitest";
import { alternatives } from "../../sandbox/foundry/unconfirmed.js";
import { playAll } from "./play-all.js";

// Some switches act only on V13, or only with several tabs.
describe("with every unconfirmed switch flipped", () =>
  playAll({ core: 13, clients: "crowd", unconfirmed: Object.assign({}, ...alternatives()) }));
