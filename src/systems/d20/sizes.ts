import { type Size, SIZES } from "../../rules/spared";

/** dnd5e and pf2e have the same keys for their sizes. */
export const sizeFor = (key = ""): Size | undefined => SIZES[["tiny", "sm", "med", "lg", "huge", "grg"].indexOf(key)];
