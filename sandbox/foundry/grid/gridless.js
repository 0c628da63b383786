import { BaseGrid } from "./base.js";

/** An offset is a pixel: `i` is `y`, and `j` is `x`. */
export class GridlessGrid extends BaseGrid {
  type = 0;

  _offsetAt({ x, y }) {
    return { i: Math.floor(y), j: Math.floor(x) };
  }
  getOffset(coords) {
    const offset = super.getOffset(coords);
    if (coords.elevation !== undefined) offset.k = Math.floor((coords.elevation / this.distance) * this.size + 1e-8);
    return offset;
  }
  getCenterPoint({ i, j, x = j, y = i, elevation }) {
    return elevation === undefined ? { x, y } : { x, y, elevation };
  }
  getTopLeftPoint(coords) {
    return this.getCenterPoint(coords);
  }
  getSnappedPoint(point) {
    return this.getCenterPoint(point);
  }
  getShape() {
    return [];
  }
  getAdjacentOffsets() {
    return [];
  }
  getDirectPath(waypoints) {
    const offsets = waypoints.map((waypoint) => this.getOffset(waypoint));
    return offsets.filter((offset, n) => !n || ["i", "j", "k"].some((axis) => offset[axis] !== offsets[n - 1][axis]));
  }
  _measureSegment(from, to, _diagonals, cost) {
    const distance = this._euclidean(from, to);
    const [a, b] = this.getDirectPath([from, to]);
    return { distance, cost: b ? cost(a, b, distance) : 0, spaces: 0, diagonals: 0 };
  }
  _footprint({ width, height }) {
    return { width: width * this.size, height: height * this.size, spaces: [] };
  }
}
