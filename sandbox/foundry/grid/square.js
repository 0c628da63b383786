import { BaseGrid } from "./base.js";

const ILLEGAL = 6;

export class SquareGrid extends BaseGrid {
  type = 1;

  _offsetAt({ x, y }) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }
  _centreOf({ i, j }) {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }
  getShape() {
    const half = this.size / 2;
    return [-half, half, half, -half].map((x, n) => ({ x, y: n < 2 ? -half : half }));
  }
  getSnappedPoint(point, { mode }) {
    if (mode & 0x1) return this.getCenterPoint({ x: point.x, y: point.y });
    return { x: Math.round(point.x / this.size) * this.size, y: Math.round(point.y / this.size) * this.size };
  }
  _around(offset) {
    const block = [-1, 0, 1].flatMap((di) => [-1, 0, 1].map((dj) => ({ i: offset.i + di, j: offset.j + dj })));
    const allowed = this.diagonals === ILLEGAL ? [1] : [1, 2];
    return block.filter((other) => allowed.includes(this._axesCrossed(offset, other)));
  }
  _axesCrossed(a, b) {
    return Number(a.i !== b.i) + Number(a.j !== b.j);
  }
  _line(from, to) {
    const [di, dj] = [to.i - from.i, to.j - from.j];
    const steps = Math.max(Math.abs(di), Math.abs(dj));
    const along = (change, n) => Math.sign(change) * Math.round((Math.abs(change) * n) / steps + this._nudge);
    const line = [];
    for (let n = 1, last = from; n <= steps; n++) {
      const next = { i: from.i + along(di, n) + 0, j: from.j + along(dj, n) + 0 };
      if (this.diagonals === ILLEGAL && this._axesCrossed(last, next) === 2) line.push({ i: last.i, j: next.j });
      line.push((last = next));
    }
    return line;
  }

  /** The size in pixels of a token, and the centres of its spaces from its top-left corner. */
  _footprint({ width, height }) {
    const centres = (length) =>
      Array.from({ length: Math.ceil(length) }, (_, n) => (n + Math.min(length, 1) / 2) * this.size);
    const spaces = centres(height).flatMap((y) => centres(width).map((x) => ({ x, y })));
    return { width: width * this.size, height: height * this.size, spaces };
  }
}
