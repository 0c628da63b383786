import { CHOICES, isStored } from "../../import-export/merge";
import { customRecipes } from "../../foundry/custom";
import { catalogue } from "../../foundry/rulesets";
import { words } from "../../foundry/words";
import { link } from "../../rules/recipes/links";
import type { Recipe } from "../../rules/recipes/schema";
import { say } from "../../rules/text";
import { swatchStyle } from "../canvas/swatch";
import type { Landing } from "./landing";

const MOST_LISTED = 200;

export const terrainRow = ({ id, name, rule, look }: Recipe) => ({ id, name, rule, swatch: swatchStyle(look) });

export const countsOf = ({ arrivals, regions }: Landing) => ({
  terrains: arrivals.filter(isStored).length,
  areas: regions.length,
});

/** A landing as `templates/exchange.hbs` draws it. */
export function previewOf(landing: Landing): object {
  const { arrivals, plots, present, skipped } = landing;
  const own = customRecipes();
  const links = link([...arrivals.map(({ recipe }) => recipe), ...own], catalogue());
  const rows = arrivals.map(({ id, recipe, fate }, index) => {
    const [areas, missing = []] = [plots.filter(({ terrain }) => terrain === recipe.id).length, links[index]?.missing];
    const rival = own.find((other) => other.id === id);
    const settled = fate === "new" || fate === "present";
    const choices = CHOICES.filter((choice) => rival ?? choice !== "replace").map((value) => ({
      value,
      label: words(say(`exchange.choice.${value}`)),
      selected: value === fate,
    }));
    return {
      ...terrainRow(recipe),
      id,
      areas: areas && words(say("exchange.areas", { areas })),
      missing: missing.length && words(say("exchange.missing", { ids: missing.join(", ") })),
      ...(settled
        ? { fate: words(say(`exchange.fate.${fate}`)), fresh: fate === "new" }
        : { choices, clash: words(say("exchange.clash", { name: rival?.name ?? id })) }),
    };
  });
  const counts = countsOf(landing);
  const ready = counts.terrains + counts.areas > 0;
  const sums = [say(ready ? "exchange.summary" : "exchange.nothing", counts)];
  if (present) sums.push(say("exchange.present", { present }));
  const unlisted = skipped.length - MOST_LISTED;
  return {
    rows,
    ready,
    placed: plots.length > 0,
    summary: sums.map(words).join(" "),
    skippedCount: skipped.length,
    skipped: skipped.slice(0, MOST_LISTED).map(({ what, why }) => ({ what: words(what), why: words(why) })),
    unlisted: unlisted > 0 && unlisted,
  };
}
