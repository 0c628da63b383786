import { renderTemplate } from "../applications/templates.js";
import { fromHTML } from "../html.js";

const rounded = (value) => (Number.isFinite(value) ? String(Math.round(value * 100) / 100) : "∞");

/** Draws a planned move, with a label of its cost on the last waypoint. */
export class TokenRuler {
  static WAYPOINT_LABEL_TEMPLATE = "sandbox/browser/canvas/waypoint-label.hbs";

  #path = null;
  #labels = document.createElement("div");
  #drawing = 0;

  constructor(token) {
    this.token = token;
  }

  get visible() {
    return Boolean(this.#path);
  }

  async draw() {
    document.getElementById("measurement").append(this.#labels);
  }

  clear() {
    this.#drawing++;
    this.#path?.destroy();
    this.#path = null;
    this.#labels.replaceChildren();
  }

  destroy() {
    this.clear();
    this.#labels.remove();
  }

  refresh({ plannedMovement }) {
    this.#path?.destroy();
    this.#path = null;
    const plan = plannedMovement[game.user.id];
    if (!plan) return this.clear();
    const waypoints = this.#describe(plan);
    const path = (this.#path = canvas.controls.addChild(new PIXI.Graphics()));
    for (const waypoint of canvas.grid.isGridless ? [] : waypoints) {
      for (const offset of this.token.document.getOccupiedGridSpaceOffsets(waypoint)) {
        const { color, alpha = 0.5 } = this._getGridHighlightStyle(waypoint, offset);
        path
          .beginFill(color, alpha)
          .drawPolygon(canvas.grid.getVertices({ i: offset.i, j: offset.j }))
          .endFill();
      }
    }
    const corners = waypoints.filter(({ intermediate }) => !intermediate);
    corners.slice(1).forEach((waypoint, n) => {
      const [from, to] = [corners[n].center, waypoint.center];
      path
        .lineStyle({ ...this._getSegmentStyle(waypoint), cap: "round" })
        .moveTo(from.x, from.y)
        .lineTo(to.x, to.y);
    });
    this.#label(corners);
  }

  #describe({ foundPath, unreachableWaypoints }) {
    const path = [...foundPath, ...unreachableWaypoints];
    const measured = this.token.measureMovementPath(path, { preview: true }).waypoints;
    const waypoints = path.map((waypoint, index) => ({
      ...waypoint,
      ...{
        index,
        stage: "planned",
        hidden: false,
        unreachable: index >= foundPath.length,
        measurement: measured[index],
      },
      actionConfig: CONFIG.Token.movement.actions[waypoint.action],
      center: this.token.document.getCenterPoint(waypoint),
      size: this.token.document.getSize(waypoint),
    }));
    waypoints.forEach((waypoint, n) =>
      Object.assign(waypoint, { previous: waypoints[n - 1] ?? null, next: waypoints[n + 1] ?? null }),
    );
    return waypoints;
  }

  async #label(waypoints) {
    const drawing = ++this.#drawing;
    const state = {};
    const contexts = waypoints.map((waypoint) => this._getWaypointLabelContext(waypoint, state)).filter(Boolean);
    const html = await Promise.all(
      contexts.map((context) => renderTemplate(this.constructor.WAYPOINT_LABEL_TEMPLATE, context)),
    );
    if (drawing !== this.#drawing) return;
    this.#labels.replaceChildren(
      ...html.map((text, n) => {
        const label = fromHTML(text).firstElementChild;
        Object.assign(label.style, { left: `${contexts[n].position.x}px`, top: `${contexts[n].position.y}px` });
        return label;
      }),
    );
  }

  _getWaypointLabelContext({ previous, next, center, size, measurement, unreachable, actionConfig }) {
    if (!previous || next) return;
    const { units } = canvas.grid;
    return {
      ...{ units, action: actionConfig, cssClass: unreachable ? "last unreachable" : "last" },
      position: { x: center.x, y: center.y - size.height / 2 - 6 },
      distance: { total: rounded(measurement.distance) },
      cost: { total: rounded(unreachable ? Infinity : measurement.cost), units },
    };
  }

  _getSegmentStyle({ unreachable }) {
    return { width: 6, color: unreachable ? 0xd23c3c : 0xffe2a8, alpha: 0.95 };
  }
  _getGridHighlightStyle({ unreachable }) {
    return { color: 0xffc061, alpha: unreachable ? 0 : 0.28 };
  }
}
