import ClipperLib from "clipper-lib";

const SCALE = 100;

export class Rectangle {
  constructor(x, y, width, height) {
    Object.assign(this, { x, y, width, height, left: x, top: y, right: x + width, bottom: y + height });
  }
  contains(x, y) {
    return x >= this.left && x < this.right && y >= this.top && y < this.bottom;
  }
}

export function boundsOf(points) {
  if (!points.length) return new Rectangle(0, 0, 0, 0);
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return new Rectangle(left, top, right - left, bottom - top);
}

/** Where along `a`-`b`, from 0 to 1, it meets `c`-`d`; `null` if it does not. */
export function crossing(a, b, c, d) {
  const slant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const t = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / slant;
  const u = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / slant;
  return t >= 0 && t <= 1 && u >= 0 && u <= 1 ? t : null;
}

/** The root has no polygon; below it, outlines and holes alternate. */
export class PolygonTree {
  constructor(node, parent = null) {
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
    this.isHole = this.depth % 2 === 0;
    this.clipperPath = parent && node.Contour();
    this._corners = parent ? this.clipperPath.map(({ X, Y }) => ({ x: X / SCALE, y: Y / SCALE })) : [];
    this.points = parent && this._corners.flatMap(({ x, y }) => [x, y]);
    this.polygon = parent && { points: this.points, contains: (x, y) => this.#encloses({ x, y }) };
    this.bounds = parent && boundsOf(this._corners);
    this.children = node.Childs().map((child) => new PolygonTree(child, this));
  }
  *[Symbol.iterator]() {
    for (const child of this.children) {
      yield child;
      yield* child;
    }
  }
  #encloses({ x, y }) {
    if (!this.bounds.contains(x, y)) return false;
    let inside = false;
    let last = this._corners.at(-1);
    for (const next of this._corners) {
      if (last.y > y !== next.y > y && x < last.x + ((y - last.y) * (next.x - last.x)) / (next.y - last.y))
        inside = !inside;
      last = next;
    }
    return inside;
  }
  testPoint(point) {
    return this.children.find((child) => child.#encloses(point))?.testPoint(point) ?? !this.isHole;
  }

  /** Each shape is `{ hole, rings }`, and a hole cuts only the shapes before it. */
  static from(shapes) {
    const { Clipper, ClipType, PolyFillType, PolyTree, PolyType } = ClipperLib;
    const runs = [];
    for (const { hole, rings } of shapes) {
      if (runs.at(-1)?.hole !== hole) runs.push({ hole, paths: [] });
      for (const ring of rings) {
        const path = ring.map(({ x, y }) => ({ X: Math.round(x * SCALE), Y: Math.round(y * SCALE) }));
        runs.at(-1).paths.push(Clipper.Orientation(path) === !ring.cutOut ? path : path.reverse());
      }
    }
    let tree = new PolyTree();
    for (const { hole, paths } of runs) {
      const clipper = new Clipper();
      clipper.AddPaths(Clipper.PolyTreeToPaths(tree), PolyType.ptSubject, true);
      clipper.AddPaths(paths, PolyType.ptClip, true);
      tree = new PolyTree();
      clipper.Execute(
        hole ? ClipType.ctDifference : ClipType.ctUnion,
        tree,
        PolyFillType.pftNonZero,
        PolyFillType.pftNonZero,
      );
    }
    return new PolygonTree(tree);
  }
}
