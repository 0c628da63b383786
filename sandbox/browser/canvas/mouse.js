const DRAG_RESISTANCE = 10;
export const DOUBLE_CLICK = 250;
const SIDES = { 0: "Left", 2: "Right" };

/**
 * Turns the stage's pointer events into the callbacks of the hovered token or the active layer. A click is reported
 * when the button goes down, so every drag starts with one; and every drag ends with a cancel, even after a drop.
 */
export class Mouse {
  interactionData = {};
  #press = null;
  #last = {};
  #handlers = [];

  constructor(stage, view) {
    Object.assign(stage, { eventMode: "static", hitArea: { contains: () => true } });
    stage.on("pointerdown", (event) => this.#down(event));
    stage.on("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointerupoutside"]) stage.on(type, (event) => this.#up(event));
    view.addEventListener("contextmenu", (event) => event.preventDefault());
    view.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // Pressing the right button during a drag is no pointerdown, since the pointer is down already.
    view.addEventListener("mousedown", ({ button }) => button === 2 && this.#press?.side === "Left" && this.cancel());
  }

  get isDragging() {
    return Boolean(this.#press?.dragging);
  }

  listen(handler) {
    this.#handlers.push(handler);
  }

  /** Ends a drag without a drop, and says whether there was one. */
  cancel() {
    const press = this.#press;
    this.#press = null;
    if (press?.dragging && press.side === "Left") press.target._onDragLeftCancel(press.event);
    return Boolean(press?.dragging);
  }

  #locate(event) {
    canvas.mousePosition.copyFrom(event.getLocalPosition(canvas.stage));
    event.interactionData = this.interactionData;
    return canvas.mousePosition.clone();
  }

  #down(event) {
    const side = SIDES[event.button];
    if (!canvas.ready || !side) return;
    document.activeElement.blur();
    this.interactionData = {};
    this.interactionData.origin = this.#locate(event);
    canvas.tokens.hoverAt(canvas.mousePosition);
    const target = canvas.tokens.hover ?? canvas.activeLayer;
    const screen = event.global.clone();
    const last = this.#last;
    const again =
      last.side === side &&
      event.timeStamp - last.time < DOUBLE_CLICK &&
      Math.hypot(screen.x - last.x, screen.y - last.y) < 5;
    this.#last = again ? {} : { side, time: event.timeStamp, x: screen.x, y: screen.y };
    this.#press = again ? null : { side, target, event, screen, pivot: canvas.stage.pivot.clone(), dragging: false };
    target?.[`_onClick${side}${again ? 2 : ""}`](event);
  }

  #move(event) {
    if (!canvas.ready) return;
    const destination = this.#locate(event);
    for (const handler of this.#handlers) handler(destination);
    const press = this.#press;
    if (!press) return canvas.tokens.hoverAt(event.nativeEvent.target === canvas.app.view ? destination : null);
    const [dx, dy] = [event.global.x - press.screen.x, event.global.y - press.screen.y];
    if (!press.dragging && Math.hypot(dx, dy) < DRAG_RESISTANCE) return;
    Object.assign(this.interactionData, { destination });
    press.event = event;
    if (press.side === "Right") {
      const scale = canvas.stage.scale.x;
      press.dragging = true;
      return canvas.pan({ x: press.pivot.x - dx / scale, y: press.pivot.y - dy / scale });
    }
    if (!press.dragging) {
      if (!press.target?._canDragLeftStart(game.user, event)) return this.cancel();
      press.dragging = true;
      press.target._onDragLeftStart(event);
    }
    press.target._onDragLeftMove(event);
  }

  #up(event) {
    this.#locate(event);
    if (this.isDragging && this.#press.side === "Left") this.#press.target._onDragLeftDrop(event);
    this.cancel();
  }

  #wheel(event) {
    event.preventDefault();
    if (event.ctrlKey || event.shiftKey)
      canvas.activeLayer?._onMouseWheel(Object.assign(event, { delta: event.deltaY || event.deltaX }));
    else canvas.pan({ scale: canvas.stage.scale.x * (event.deltaY < 0 ? 1.08 : 1 / 1.08) });
  }
}
