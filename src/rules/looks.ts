/** Each is a tile in `assets/patterns`, in light and shade over the look's own colour. */
// prettier-ignore
export const PATTERNS = [
  "cracks", "vines", "spikes", "flames", "waves", "shards", "flakes", "blobs", "swirls", "bubbles",
  "stars", "runes", "crust", "billows", "fumes", "web", "mud",
  "tufts", "stones", "clods", "cinders", "grains", "bricks", "drifts", "dunes", "ripples", "swells", "embers",
  "ruts", "boulders", "ferns", "magma", "depths", "rapids", "fractures", "sparks", "planks", "shaft", "plumes", "gloom",
  // Sparse patterns that stay readable where areas overlap.
  "barbs", "drips", "knots", "halos", "zigzags", "dashes", "bars", "peaks", "dips", "dots", "crosshatch",
] as const;

export const MOTIONS = ["flicker", "flow", "drift"] as const;

/** How much of a placement the map draws: its `look` option. */
export const SHOWINGS = ["full", "outline", "hover", "none"] as const;

export type Pattern = (typeof PATTERNS)[number];
export type Motion = (typeof MOTIONS)[number];
