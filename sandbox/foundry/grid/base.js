import { guard } from "../strict.js";

const totals = () => ({ distance: 0, cost: 0, spaces: 0, diagonals: 0, euclidean: 0 });

/** Coordinates are a point `{x, y}` or an offset `{i, j}`; with `elevation` or `k` they are three-dimensional. */
export class BaseGrid {
  constructor({ size, distance = 1, units = "", diagonals = 0, style, thickness, color, alpha, unconfirmed = {} }) {
    Object.assign(this, { size, sizeX: size, sizeY: size, distance, units, diagonals, style, thickness, color, alpha });
    this._unconfirmed = unconfirmed;
  }
  get isGridless() {
    return this.type === 0;
  }
  get isSquare() {
    return this.type === 1;
  }
  get isHexagonal() {
    return this.type >= 2;
  }
  /** Nudges a line off the border between two spaces. */
  get _nudge() {
    return this._unconfirmed.pathTieBreak === "backward" ? -1e-6 : 1e-6;
  }

  calculateDimensions(sceneWidth, sceneHeight, padding) {
    const [x, y] = [sceneWidth, sceneHeight].map((length) => Math.ceil((padding * length) / this.size) * this.size);
    const [width, height] = [sceneWidth + 2 * x, sceneHeight + 2 * y];
    return { width, height, x, y, rows: Math.ceil(height / this.size), columns: Math.ceil(width / this.size) };
  }
  getOffset(coords) {
    const { i, j } = coords.i === undefined ? this._offsetAt(coords) : coords;
    if (coords.k !== undefined) return { i, j, k: coords.k };
    return coords.elevation === undefined ? { i, j } : { i, j, k: Math.floor(coords.elevation / this.distance + 1e-8) };
  }
  getCenterPoint(coords) {
    const offset = this.getOffset(coords);
    const centre = this._centreOf(offset);
    return offset.k === undefined ? centre : { ...centre, elevation: (offset.k + 0.5) * this.distance };
  }
  getTopLeftPoint(coords) {
    const { x, y, elevation } = this.getCenterPoint(coords);
    const corner = { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
    return elevation === undefined ? corner : { ...corner, elevation: elevation - this.distance / 2 };
  }
  getVertices(coords) {
    const { x, y } = this.getCenterPoint(coords);
    return this.getShape().map((corner) => ({ x: x + corner.x, y: y + corner.y }));
  }
  getOffsetRange({ x, y, width, height }) {
    const { i, j } = this.getOffset({ x, y });
    if (width <= 0 || height <= 0) return [i, j, i, j];
    const end = this.getOffset({ x: x + width - 1e-6, y: y + height - 1e-6 });
    return [i, j, end.i + 1, end.j + 1];
  }
  testAdjacency(a, b) {
    const other = this.getOffset(b);
    return this.getAdjacentOffsets(a).some(({ i, j }) => i === other.i && j === other.j);
  }
  getAdjacentOffsets(coords) {
    const offset = this.getOffset(coords);
    const around = this._around(offset);
    if (offset.k === undefined) return around;
    const layer = (dk) => [...(dk ? [offset] : []), ...(dk && this.diagonals === 6 ? [] : around)];
    return [-1, 0, 1].flatMap((dk) => layer(dk).map(({ i, j }) => ({ i, j, k: offset.k + dk })));
  }
  getTranslatedPoint({ x, y }, direction, distance) {
    const [angle, pixels] = [(direction * Math.PI) / 180, (distance / this.distance) * this.size];
    return { x: x + Math.cos(angle) * pixels, y: y + Math.sin(angle) * pixels };
  }

  getDirectPath(waypoints) {
    const path = waypoints.slice(0, 1).map((start) => this.getOffset(start));
    for (const waypoint of waypoints.slice(1)) {
      const [from, to] = [path.at(-1), this.getOffset(waypoint)];
      const flat = [from, ...this._line(from, to)];
      const rise = from.k === undefined ? 0 : to.k - from.k;
      const steps = Math.max(flat.length - 1, Math.abs(rise));
      for (let n = 1; n <= steps; n++) {
        const { i, j } = flat[Math.round((n * (flat.length - 1)) / steps)];
        path.push(from.k === undefined ? { i, j } : { i, j, k: from.k + Math.round((n * rise) / steps) });
      }
    }
    return path;
  }

  /** The length of a diagonal step in spaces, when `before` diagonals have been taken. */
  _diagonal(before, axes) {
    return [1, Math.sqrt(axes), 0.5 + axes / 2, axes, 1 + (before % 2), 2 - (before % 2), axes][this.diagonals];
  }
  _measureSegment(from, to, diagonalsBefore, cost) {
    const path = this.getDirectPath([from, to]);
    const segment = { ...totals(), spaces: path.length - 1 };
    for (let n = 1; n < path.length; n++) {
      const axes = this._axesCrossed(path[n - 1], path[n]) + Number(path[n - 1].k !== path[n].k);
      const distance = this.distance * (axes > 1 ? this._diagonal(diagonalsBefore + segment.diagonals++, axes) : 1);
      segment.distance += distance;
      if (!to.teleport) segment.cost += cost(path[n - 1], path[n], distance);
    }
    if (to.teleport && segment.spaces) segment.cost = cost(path[0], path.at(-1), segment.distance);
    return segment;
  }
  _euclidean(from, to) {
    const [a, b] = [from, to].map((coords) => (coords.i === undefined ? coords : this.getCenterPoint(coords)));
    const flat = (Math.hypot(b.x - a.x, b.y - a.y) / this.size) * this.distance;
    return Math.hypot(flat, (b.elevation ?? 0) - (a.elevation ?? 0));
  }

  measurePath(waypoints, options = {}) {
    const sum = totals();
    const result = { waypoints: waypoints.length ? [{ ...sum, backward: null, forward: null }] : [], segments: [] };
    for (let n = 1; n < waypoints.length; n++) {
      const [from, to] = [waypoints[n - 1], waypoints[n]];
      const price = to.cost ?? options.cost;
      const cost = (a, b, distance) => (typeof price === "function" ? price(a, b, distance, to) : distance);
      const segment =
        to.measure === false
          ? totals()
          : { ...this._measureSegment(from, to, sum.diagonals, cost), euclidean: this._euclidean(from, to) };
      if (typeof price === "number" && to.measure !== false) segment.cost = price;
      for (const key of Object.keys(sum)) sum[key] += segment[key];
      result.waypoints.push({ ...sum, backward: segment, forward: null });
      result.waypoints[n - 1].forward = segment;
      result.segments.push(Object.assign(segment, { from: result.waypoints[n - 1], to: result.waypoints[n] }));
    }
    return { ...result, ...sum };
  }
}

Object.setPrototypeOf(
  BaseGrid.prototype,
  guard(
    () => "grid",
    (key) => ["columns", "even"].includes(key),
  ),
);
