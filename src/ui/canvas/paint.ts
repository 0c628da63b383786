import { catalogue } from "../../foundry/rulesets";
import type { Part, Ring } from "../../geometry/gridless/rings";
import type { Area, Board } from "../../geometry/types";
import type { Values } from "../../rules/fields";
import { type Id, qualify, rulesetOf } from "../../rules/ids";
import type { Terrain } from "../../rules/ruleset";
import { dashPaint, edgePaint, surfacePaint } from "./finishes";
import { body, ribbon } from "./geometry";
import { mayMove, movingMesh } from "./motion";
import { partsOf, insetsOf, rounded } from "./outline";
import { withTexture } from "./textures";

/** In spaces: the side of a pattern's tile, how far a corner is rounded, and how far an edge reaches to each side. */
const [TILE, CORNER, EDGE] = [2, 0.3, 0.17];

/** A container that always destroys its children with it. */
export class Painting extends PIXI.Container {
  override eventMode = "none" as const;

  override destroy(): void {
    if (!this.destroyed) super.destroy({ children: true });
  }
}

const still = (geometry: PIXI.Geometry) => (texture: PIXI.Texture) =>
  new PIXI.Mesh(geometry, new PIXI.MeshMaterial(texture));

function meshes(terrain: Terrain, exact: readonly Part[], size: number, scale: number, dashes?: string): PIXI.Mesh[] {
  const { look, layer } = terrain;
  const round = (ring: Ring) => rounded(ring, CORNER * size * scale);
  const parts = exact.map(([outline, ...holes]): Part => [round(outline), ...holes.map(round)]);
  const [inside, edge] = [body(parts, TILE * size), ribbon(parts.flat(), EDGE * size * scale)];
  return [
    withTexture(surfacePaint(look, layer.id), (texture) =>
      look.motion && mayMove() ? movingMesh(inside, texture, look.motion) : still(inside)(texture),
    ),
    withTexture(edgePaint(terrain), still(edge)),
    ...(dashes ? [withTexture(dashPaint(dashes), still(edge))] : []),
  ];
}

/** The terrain in the centre of a placement's spaces, if it has one. */
export function insetOf(id: Id, options: Values): Id | undefined {
  const inset = catalogue().get("terrain", id).inset?.(options);
  return inset && qualify(rulesetOf(id), inset);
}

/** A terrain as the map shows it, for the map or for a preview. `dashes` is a colour that marks its edge. */
export function paintTerrain(board: Board, id: Id, area: Area, options: Values = {}, dashes?: string): Painting {
  const { size } = board.grid;
  const painting = new Painting();
  if (area.empty) return painting;
  painting.addChild(...meshes(catalogue().get("terrain", id), partsOf(area), size, 1, dashes));
  const inset = catalogue().find("terrain", insetOf(id, options) ?? "");
  const insets = inset ? insetsOf(area, board) : [];
  if (inset && insets.length) painting.addChild(...meshes(inset, insets, size, 0.55));
  return painting;
}
