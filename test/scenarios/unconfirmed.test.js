import { describe } from "vitest";
import { alternatives } from "../../sandbox/foundry/unconfirmed.js";
import { playAll } from "./play-all.js";

// To find the switch behind a failure, play the scenario with `npm run scenario -- --unconfirmed NAME=VALUE`.
describe("with every unconfirmed switch flipped", () =>
  playAll({ core: 14, clients: "solo", unconfirmed: Object.assign({}, ...alternatives()) }));
