export class PrimaryCanvasGroup extends PIXI.Container {
  static SORT_LAYERS = Object.freeze({ SCENE: 0, TILES: 500, DRAWINGS: 600, TOKENS: 700, WEATHER: 1000 });

  sortableChildren = true;

  /** Elevation outranks the sort layer: ground at elevation 1 covers a token at elevation 0. */
  sortChildren() {
    const by = (key, a, b) => (a[key] || 0) - (b[key] || 0);
    this.children.sort(
      (a, b) => by("elevation", a, b) || by("sortLayer", a, b) || by("sort", a, b) || by("zIndex", a, b),
    );
    this.sortDirty = false;
  }
}

/** The canvas's groups, back to front. */
export function createGroups() {
  const group = () => Object.assign(new PIXI.Container(), { sortableChildren: true });
  return {
    primary: new PrimaryCanvasGroup(),
    effects: group(),
    visibility: group(),
    interface: group(),
    overlay: group(),
  };
}
