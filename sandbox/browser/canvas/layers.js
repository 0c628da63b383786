export class CanvasLayer extends PIXI.Container {
  options = this.constructor.layerOptions;
  interactiveChildren = false;
  #drawn = false;

  static get layerOptions() {
    return { name: "", baseClass: CanvasLayer };
  }
  static get instance() {
    return canvas[this.layerOptions.name];
  }

  /** The name of the class that stands directly on the base class. */
  get hookName() {
    let cls = this.constructor;
    while (![this.options.baseClass, PIXI.Container].includes(Object.getPrototypeOf(cls)))
      cls = Object.getPrototypeOf(cls);
    return cls.name;
  }

  async draw(options = {}) {
    if (this.#drawn) await this.tearDown();
    await this._draw(options);
    this.#drawn = true;
    Hooks.callAll(`draw${this.hookName}`, this);
    return this;
  }

  async tearDown(options = {}) {
    if (!this.#drawn) return this;
    this.#drawn = false;
    await this._tearDown(options);
    Hooks.callAll(`tearDown${this.hookName}`, this);
    return this;
  }

  async _draw() {
    throw new Error(`The ${this.constructor.name} subclass of CanvasLayer must define the _draw method`);
  }

  async _tearDown() {
    for (const child of this.removeChildren()) child.destroy({ children: true });
  }
}

export class InteractionLayer extends CanvasLayer {
  eventMode = "passive";
  #active = false;

  static get layerOptions() {
    return { ...super.layerOptions, zIndex: 0, baseClass: InteractionLayer };
  }
  static prepareSceneControls() {
    return null;
  }

  get active() {
    return this.#active;
  }

  activate({ tool } = {}) {
    const wasActive = this.#active;
    this.#active = true;
    for (const layer of canvas.layers) if (layer !== this && layer.active) layer.deactivate();
    const control = this.options.name;
    if (ui.controls.control?.name !== control || (tool && tool !== ui.controls.tool?.name))
      ui.controls.activate({ control, tool });
    if (wasActive) return this;
    Object.assign(this, { eventMode: "static", interactiveChildren: true, zIndex: this.getZIndex() });
    this._activate();
    Hooks.callAll(`activate${this.hookName}`, this);
    Hooks.callAll("activateCanvasLayer", this);
    return this;
  }

  deactivate() {
    if (!this.#active) return this;
    canvas.mouseInteractionManager.cancel();
    this.#active = false;
    Object.assign(this, { eventMode: "passive", interactiveChildren: false });
    this._deactivate();
    Hooks.callAll(`deactivate${this.hookName}`, this);
    return this;
  }

  async _draw() {
    this.hitArea = canvas.dimensions.rect;
    this.zIndex = this.getZIndex();
  }

  getZIndex() {
    return this.options.zIndex;
  }
  _canDragLeftStart() {
    return true;
  }
}

const GESTURES = ["ClickLeft", "ClickLeft2", "ClickRight", "ClickRight2", "MouseWheel"];
const DRAGS = ["Start", "Move", "Drop", "Cancel"].map((step) => `DragLeft${step}`);
for (const name of ["_activate", "_deactivate"]) InteractionLayer.prototype[name] = () => {};
for (const name of [...GESTURES, ...DRAGS]) InteractionLayer.prototype[`_on${name}`] = () => {};
for (const key of ["Delete", "Dismiss", "Undo"]) InteractionLayer.prototype[`_on${key}Key`] = () => false;
