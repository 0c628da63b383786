import type { Check } from "./context.ts";
import type { Skip } from "../findings.ts";
import { costChecks, gridChecks } from "./costs.ts";
import { documentChecks } from "./documents.ts";
import { movementChecks } from "./movement.ts";
import { runnerChecks } from "./runner.ts";
import { screenChecks } from "./screen.ts";
import { worldChecks } from "./world.ts";

/** By the ids in docs/foundry-assumptions.md. Those that view another grid come last, to draw few scenes. */
export const CHECKS: Readonly<Record<string, Check>> = {
  ...movementChecks,
  ...costChecks,
  ...documentChecks,
  ...worldChecks,
  ...runnerChecks,
  ...screenChecks,
  ...gridChecks,
};

/** What the self-test does not try, and why. */
export const NOT_CHECKED: Readonly<Record<string, Skip>> = {
  "options-everywhere": "clients",
  socket: "clients",
  "user-connected": "clients",
  "player-rights": "clients",
  drawing: "eye",
  gestures: "eye",
  systems: "eye",
  actorless: "untried",
  "effect-migration": "untried",
  "module-off": "untried",
  "core-undo": "untried",
  "document-variants": "untried",
  "setting-deletion": "untried",
  "table-variants": "untried",
  "constrained-again": "untried",
  "start-up": "untried",
  limits: "untried",
};
