import { changesOf } from "../interface/sidebar.js";
import { InteractionLayer } from "./layers.js";

function rectangle({ origin, destination }) {
  const { size, isSquare } = canvas.grid;
  const snap = (value) => (isSquare ? Math.round(value / size) * size : Math.round(value));
  const [[x, right], [y, bottom]] = ["x", "y"].map((axis) =>
    [snap(origin[axis]), snap(destination[axis])].sort((a, b) => a - b),
  );
  return { type: "rectangle", x, y, width: right - x, height: bottom - y };
}

function outline(lines, { type, x, y, width, height, radius, radiusX = radius, radiusY = radius, ...shape }) {
  if (type === "polygon") lines.drawPolygon([...shape.points]);
  else if (type === "rectangle") lines.drawRect(x, y, width, height);
  else if (type === "grid") for (const offset of shape.offsets) lines.drawPolygon(canvas.grid.getVertices(offset));
  else if (radiusX) lines.drawEllipse(x, y, radiusX, radiusY);
}

/** Outlines Regions while it is active. A drag draws a rectangle, a double click configures, and Delete deletes. */
export class RegionLayer extends InteractionLayer {
  #lines = null;
  #selected = null;

  static get layerOptions() {
    return { ...super.layerOptions, name: "regions", zIndex: 100 };
  }

  static prepareSceneControls() {
    return {
      ...{
        name: "regions",
        order: 8,
        title: "Region Controls",
        icon: "fa-solid fa-draw-polygon",
        visible: game.user.isGM,
      },
      onChange: (event, active) => active && canvas.regions.activate(),
      activeTool: "rectangle",
      tools: {
        rectangle: {
          name: "rectangle",
          order: 1,
          title: "Draw a Rectangle, or double-click a Region",
          icon: "fa-solid fa-square",
        },
      },
    };
  }

  constructor() {
    super();
    for (const hook of changesOf("Region")) Hooks.on(hook, () => void (this.active && this.#refresh()));
  }

  async _draw(options) {
    await super._draw(options);
    this.#lines = this.addChild(new PIXI.Graphics());
  }

  #refresh(preview) {
    this.#lines.clear();
    for (const region of canvas.scene.regions) {
      this.#lines.lineStyle(4, region === this.#selected ? 0xff9829 : 0xffffff, 0.9);
      for (const shape of region.toObject().shapes) outline(this.#lines, shape);
    }
    if (preview) outline(this.#lines, preview);
  }

  _activate() {
    this.#refresh();
  }
  _deactivate() {
    this.#lines.clear();
  }

  _onClickLeft({ interactionData: { origin } }) {
    const under = (region) =>
      region.testPoint({ x: origin.x, y: origin.y, elevation: Math.max(region.elevation.bottom ?? 0, 0) });
    this.#selected = canvas.scene.regions.contents.findLast(under);
    this.#refresh();
  }

  _onClickLeft2() {
    if (this.#selected) this.#selected.sheet.render({ force: true });
  }
  _onDragLeftMove({ interactionData }) {
    this.#refresh(rectangle(interactionData));
  }
  _onDragLeftCancel() {
    this.#refresh();
  }

  async _onDragLeftDrop({ interactionData }) {
    const shape = rectangle(interactionData);
    if (!shape.width || !shape.height) return;
    [this.#selected] = await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Region", shapes: [shape] }]);
    this._onClickLeft2();
  }

  _onDeleteKey() {
    this.#selected?.delete();
    this.#selected = null;
    return true;
  }
}
