import type { SystemAdapter } from "../../foundry/system-adapter";
import { attempt } from "../../foundry/words";
import { generic } from "../generic";
import { onslaughtStore } from "./onslaught";
import { recoveryStore, sheetValue, traitsOf } from "./sheet";
import { statuses } from "./statuses";
import { acting, watchTurns } from "./turns";

export const exaltedthird: SystemAdapter = {
  ...generic,
  rulesets: ["exalted"],
  statuses,
  value: (id, token) =>
    id === "exalted:onslaught" ? onslaughtStore : id === "exalted:recovery" ? recoveryStore : sheetValue(id, token),
  rolls: ({ topic }) => topic === "exalted:join-battle" || topic === "exalted:rise",
  traits: traitsOf,
  switch: (_scene, id) => (id === "exalted:clears-onslaught" ? true : undefined),
  acting,
  start() {
    watchTurns();
    attempt(import("./start").then(({ start }) => start()));
  },
};
