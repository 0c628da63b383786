import { rulesChanged } from "../../foundry/rulesets";
import type { Id, Json } from "../../rules/ids";
import { BAND_STARTS } from "../../rulesets/l5r/ranges";
import { systemSetting } from "../system";

const ENCOUNTER = "initiative-encounter";
/** The system has it from 1.13.3. */
const TACTICAL_GRID = "tactical-grid-settings-world";

const ENCOUNTERS: Readonly<Record<string, string | undefined>> = {
  intrigue: "intrigue",
  duel: "duel",
  skirmish: "skirmish",
  mass_battle: "mass-battle",
};

/** The system gives its bands in the scene's units. */
function bandStarts({ grid }: Scene): number[] | undefined {
  const { enabled, ranges = {} } = (systemSetting("l5r5e", TACTICAL_GRID) ?? {}) as {
    enabled?: boolean;
    ranges?: Record<number, { start?: number } | undefined>;
  };
  const starts = [0, 1, 2, 3, 4, 5, 6].map((band) => Number(ranges[band]?.start) / grid.distance);
  return enabled && starts.every(Number.isFinite) ? starts : undefined;
}

export function systemSwitch(scene: Scene, id: Id): Json | undefined {
  if (id === BAND_STARTS) return bandStarts(scene);
  return id === "l5r:encounter" ? ENCOUNTERS[String(systemSetting("l5r5e", ENCOUNTER))] : undefined;
}

export function watchSettings(): void {
  const changed = ({ key }: { key: string }) => {
    if (key === `l5r5e.${ENCOUNTER}` || key === `l5r5e.${TACTICAL_GRID}`) rulesChanged();
  };
  Hooks.on("createSetting", changed);
  Hooks.on("updateSetting", changed);
}
