import type { Point } from "../geometry/types";
import { cancel, hasPointer, isPressed, move, press, preview, release } from "./pointer";

/** The name of the canvas layer and of its scene control. Foundry needs them to be the same. */
export const LAYER = "livingTerrain";

type Mouse = Pick<MouseEvent, "clientX" | "clientY" | "shiftKey" | "altKey">;

const pointOf = ({ clientX: x, clientY: y }: Mouse): Point => canvas.canvasCoordinatesFromClient({ x, y });

export const activateLayer = (): unknown =>
  (canvas as unknown as Record<string, foundry.canvas.layers.InteractionLayer | undefined>)[LAYER]?.activate();

export function registerLayer(): void {
  const { InteractionLayer } = foundry.canvas.layers;

  class LivingTerrainLayer extends InteractionLayer {
    static override get layerOptions() {
      return { ...super.layerOptions, name: LAYER, zIndex: 300 };
    }

    protected override async _draw(options: object): Promise<void> {
      await super._draw(options);
      this.addChild(preview());
    }

    protected override _onClickLeft(event: Mouse): void {
      press(pointOf(event), event);
    }

    protected override _onClickLeft2(event: Mouse): void {
      press(pointOf(event), event);
    }

    protected override _onDragLeftDrop(event: Mouse): void {
      release(pointOf(event), event);
    }

    protected override _onDragLeftCancel(): void {
      if (isPressed()) cancel();
    }
  }
  Object.assign(CONFIG.Canvas.layers, { [LAYER]: { layerClass: LivingTerrainLayer, group: "interface" } });

  // Foundry tells a layer of neither hovering nor the end of a click, and of a drag only after some pixels.
  window.addEventListener("pointermove", (event) => {
    if (!hasPointer() || !canvas.ready) return;
    move(isPressed() || event.target === canvas.app?.view ? pointOf(event) : undefined, event);
  });
  window.addEventListener("pointerup", (event) => isPressed() && release(pointOf(event), event));
  Hooks.on("canvasTearDown", cancel);
}
