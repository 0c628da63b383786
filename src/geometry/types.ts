/** A place on the scene, in pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A grid space, as Foundry numbers them: `i` is the row and `j` the column. */
export interface Space {
  readonly i: number;
  readonly j: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Polygon {
  readonly type: "polygon";
  readonly points: readonly number[];
  readonly hole?: boolean;
}

/** The Region shapes that mean the same on every core. A hole cuts only the shapes listed before it. */
export type Shape =
  | Polygon
  | (Box & { readonly type: "rectangle"; readonly hole?: boolean })
  | (Point & { readonly type: "circle"; readonly radius: number; readonly hole?: boolean })
  | (Point & { readonly type: "ellipse"; readonly radiusX: number; readonly radiusY: number; readonly hole?: boolean });

/** A wall that blocks movement now. Open doors are left out by whoever reads the scene. */
export interface Wall {
  readonly a: Point;
  readonly b: Point;
}

/** An immutable part of one board: whole spaces on a grid, any outline without one. */
export interface Area {
  readonly empty: boolean;
  /** In spaces; without a grid, in square paces. */
  readonly size: number;
  readonly bounds: Box;
  union(other: Area): Area;
  intersect(other: Area): Area;
  subtract(other: Area): Area;
  /** Whether they share ground. Merely touching is not enough. */
  overlaps(other: Area): boolean;
  contains(point: Point): boolean;
  equals(other: Area): boolean;
  /** Row by row. Empty without a grid. */
  spaces(): Space[];
  /** Region shapes that cover exactly this area, ordered so that holes, islands and nested rings come out right. */
  shapes(): Polygon[];
}

/** Finds the items that overlap an area, at a cost that does not grow with the number of other items. */
export interface AreaIndex<T> {
  add(item: T, area: Area): void;
  remove(item: T): void;
  overlapping(area: Area): readonly T[];
}

/** What a board needs to know of a scene's grid. The functions are Foundry's own, so its pixels are never guessed. */
export interface Grid {
  readonly kind: "gridless" | "square" | "hex-rows" | "hex-columns";
  /** Pixels to a pace. */
  readonly size: number;
  /** The part of the canvas that tokens can be on. */
  readonly bounds: Box;
  /** Foundry's diagonal rule, 0 to 6. Only square grids use it. */
  readonly diagonals: number;
  spaceAt(point: Point): Space;
  centre(space: Space): Point;
  /** In order round the space. */
  vertices(space: Space): Point[];
  /** The direct path between two spaces, both included. */
  path(from: Space, to: Space): Space[];
}

/** The geometry of one scene. Rules ask it everything, so that they work alike on squares, hexes and shapes. */
export interface Board {
  readonly grid: Grid;
  readonly nothing: Area;
  /** Without a grid, a space is the square of one pace at that row and column. */
  fromSpaces(spaces: Iterable<Space>): Area;
  /** On a grid, the spaces whose centres the shapes cover. */
  fromShapes(shapes: readonly Shape[]): Area;
  union(areas: readonly Area[]): Area;
  /** The space that holds the point; without a grid, a disc one pace across. */
  around(point: Point): Area;
  /** The middle of an area's bounds. */
  centre(area: Area): Point;
  /** The area with all that is within so many paces of it, as the grid measures. */
  within(area: Area, paces: number): Area;
  /** The area with the spaces that touch it at an edge or a corner; without a grid, with one pace around it. */
  fringe(area: Area): Area;
  /** The parts of `whole` that overlap `seed`, or are joined to such a part by edges and corners. */
  connected(seed: Area, whole: Area): Area;
  /** Whether they overlap or touch at an edge or a corner. */
  touches(a: Area, b: Area): boolean;
  /** Whether they overlap or touch along an edge. */
  sharesEdge(a: Area, b: Area): boolean;
  /** Paces between the nearest spaces: 0 if they overlap, 1 for neighbours. Without a grid, 1 more than the gap. */
  distance(a: Area, b: Area): number;
  /** The centre of each pace of a straight line, both ends included. */
  trace(from: Point, to: Point): Point[];
  /** The spaces of that line; without a grid, a band one pace wide. */
  line(from: Point, to: Point): Area;
  /** All within so many paces of the space at `centre`, going round walls. Radius 0 is `around(centre)`. */
  blast(centre: Point, paces: number, walls: readonly Wall[]): Area;
  /** The area with all that is within so many paces of it, going round walls and staying on the scene. */
  spread(area: Area, paces: number, walls: readonly Wall[]): Area;
  /** The area one pace along a bearing. What a wall or the scene's edge stops stays, with all that is behind it. */
  drift(area: Area, bearing: number, walls: readonly Wall[]): Area;
  /** The area with its centre as near to a point as the grid allows. */
  centred(area: Area, at: Point): Area;
  /** All that can be reached from a point without crossing a wall or leaving the bounds. */
  fill(start: Point, walls: readonly Wall[]): Area;
  /** The offset of one pace from the space at a point, nearest to a bearing in degrees clockwise from north. */
  pace(from: Point, bearing: number): Point;
  /** Whether a wall stands in the way of a straight step. */
  blocked(from: Point, to: Point, walls: readonly Wall[]): boolean;
  inBounds(area: Area): boolean;
  index<T>(): AreaIndex<T>;
}
