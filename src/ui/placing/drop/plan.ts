import { battlefieldOf } from "../../../foundry/read/battlefield";
import { boardOf } from "../../../foundry/read/board";
import { catalogue } from "../../../foundry/rulesets";
import { disc } from "../../../geometry/circles";
import type { Area, Point } from "../../../geometry/types";
import type { Values } from "../../../rules/fields";
import { rulesetOf } from "../../../rules/ids";
import { survey } from "../../../rules/resolve";
import { BadInput, say, type Text } from "../../../rules/text";
import { onTheMap, room, square } from "../paint/areas";
import { choices, type Extent, heightOf, optionsFor, planeAt } from "../paint/choices";
import { submitDrop } from "../paint/history";
import type { Id } from "../../../rules/ids";
import type { EntryKind } from "../../../rules/text";

export interface Dragged {
  readonly kind: EntryKind;
  readonly id: Id;
}

export interface Drop extends Dragged {
  readonly scene: Scene;
  readonly point: Point;
}

/** All that the GM chooses about a drop. */
export interface Plan extends Extent {
  readonly height: number;
  readonly options: Values;
}

export function namedSizes({ scene, id }: Drop): readonly { label: Text; paces: number }[] {
  const ruleset = catalogue().ruleset(rulesetOf(id));
  return ruleset.sizes?.(survey(battlefieldOf(scene)).as(ruleset.id)) ?? [];
}

export function rememberedPlan(drop: Drop): Plan {
  const named = namedSizes(drop).length;
  const { shape = "named", size = 3, band = 1 } = choices().drops[rulesetOf(drop.id)] ?? {};
  return {
    shape: shape === "named" && !named ? "square" : shape,
    size,
    band: Math.max(0, Math.min(band, named - 1)),
    height: heightOf(drop.scene, drop.id),
    options: optionsFor(drop.id),
  };
}

export function areaOf(drop: Drop, { shape, size, band }: Extent): Area {
  const { scene, point } = drop;
  const board = boardOf(scene);
  if (shape === "room") return room(scene, point);
  if (shape === "named") return onTheMap(board, board.within(board.around(point), namedSizes(drop)[band]?.paces ?? 0));
  return onTheMap(board, (shape === "square" ? square : disc)(board, point, size));
}

export function placeDrop(drop: Drop, plan: Plan): void {
  const { scene, id: terrain } = drop;
  const area = areaOf(drop, plan);
  if (area.empty) throw new BadInput(say("error.emptyArea"));
  const plane = planeAt(scene, plan.height);
  submitDrop(scene, { type: "place", terrain, shapes: area.shapes(), options: plan.options, plane, byHand: true });
}
