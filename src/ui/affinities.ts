import { templatePath } from "../foundry/module";
import type { CharacterSection } from "../foundry/rulesets";
import { submitAndNotify } from "../foundry/network/commands";
import { words } from "../foundry/words";
import { statusOf } from "../foundry/write/effects";
import { label, say } from "../rules/text";
import { terrains } from "../rulesets/realms/terrains";
import { AFFINITY, affinitiesOf } from "../rulesets/realms/units";
import { isTag } from "./elements";

const terrainName = (id: string): string => words(label("terrain", `realms:${id}`));

/** The effects on the unit, on its items and on the world's items. The module's own statuses are left out. */
function holdersOf({ actor }: TokenDocument) {
  return [...(actor ? [actor, ...actor.items] : []), ...game.items]
    .map(({ name, effects }) => ({
      name,
      effects: effects.contents.filter((effect) => !statusOf(effect)).map(({ uuid, name }) => ({ uuid, name })),
    }))
    .filter(({ effects }) => effects.length > 0);
}

/** Circle of Realms: lets a GM tie an Active Effect to a unit and a terrain. */
export const affinitySection: CharacterSection = {
  trait: "affinity:",
  title: say("realms.affinity.title"),
  template: templatePath("realms/affinities"),

  context(token, who) {
    const holders = holdersOf(token);
    const effects = holders.flatMap(({ effects }) => effects);
    const tied = affinitiesOf(who).map(({ trait, terrain, source }) => {
      const effect = effects.find(({ uuid }) => uuid === source)?.name ?? say("realms.affinity.missing");
      return { trait, label: words(say("realms.affinity.row", { effect, terrain: terrainName(terrain) })) };
    });
    const { isGM } = game.user;
    return isGM || tied.length
      ? { isGM, tied, holders, terrains: terrains.map(({ id }) => ({ id, name: terrainName(id) })) }
      : undefined;
  },

  use(token, control, section) {
    if (!isTag(control, "button") || !token.parent) return;
    const [effect, terrain] = [...section.querySelectorAll("select")].map(({ value }) => value);
    const { untie } = control.dataset;
    const traits = untie ? { [untie]: false } : { [`realms:${AFFINITY}${terrain}:${effect}`]: true };
    submitAndNotify(token.parent, { type: "set", token: token.id ?? "", values: {}, traits });
  },
};
