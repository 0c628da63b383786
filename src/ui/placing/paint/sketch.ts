import { boardOf } from "../../../foundry/read/board";
import type { Area } from "../../../geometry/types";
import type { Values } from "../../../rules/fields";
import type { Id } from "../../../rules/ids";
import { drawArea } from "../../canvas/outline";
import { paintTerrain } from "../../canvas/paint";
import { preview } from "../../controls";
import { partsOf } from "./entries";

const [WHITE, BLACK, RED] = [0xffffff, 0x000000, 0xe5484d];

/** A light line on a dark one shows on any map. */
function edged(area: Area, colour: number, fill: number): PIXI.Graphics {
  const width = (canvas.grid?.size ?? 100) / 30;
  const graphics = new PIXI.Graphics();
  drawArea(graphics.beginFill(colour, fill).lineStyle(width * 2.2, BLACK, 0.55), area).endFill();
  return drawArea(graphics.lineStyle(width, colour), area);
}

/** One area shown over the map to this user alone. It is drawn again only when it has changed. */
export class Sketch {
  #shown: { area: Area; style: string; drawing: PIXI.Container } | undefined;

  /** As the terrain or preset will look. */
  terrain(area: Area, id: Id, options: Values): void {
    const { scene } = canvas;
    if (!scene) return;
    this.#draw(area, JSON.stringify([id, options]), () => [
      ...partsOf(id).map((part) => Object.assign(paintTerrain(boardOf(scene), part, area, options), { alpha: 0.8 })),
      edged(area, WHITE, 0),
    ]);
  }

  erasing(area: Area): void {
    this.#draw(area, "erasing", () => [edged(area, RED, 0.35)]);
  }

  outline(area: Area): void {
    this.#draw(area, "outline", () => [edged(area, WHITE, 0.15)]);
  }

  clear(): void {
    const { drawing } = this.#shown ?? {};
    if (drawing && !drawing.destroyed) drawing.destroy({ children: true });
    this.#shown = undefined;
  }

  #draw(area: Area, style: string, parts: () => PIXI.DisplayObject[]): void {
    const shown = this.#shown;
    if (shown?.style === style && !shown.drawing.destroyed && (shown.area === area || shown.area.equals(area))) return;
    this.clear();
    if (area.empty) return;
    const drawing = preview().addChild(new PIXI.Container());
    drawing.addChild(...parts());
    this.#shown = { area, style, drawing };
  }
}
