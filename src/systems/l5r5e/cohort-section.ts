import { templatePath } from "../../foundry/module";
import type { CharacterSection } from "../../foundry/rulesets";
import { flagPath, readFlags } from "../../foundry/stored";
import { observe } from "../../foundry/network/submit";
import { updateFlags } from "../../foundry/write/apply";
import { BadInput, say } from "../../rules/text";
import { cohortOf, mayStandFor, tieSchema } from "./sheets";
import { isA } from "./system";

/** Lets a GM tie a token to one of the cohorts of the world's armies. */
export const cohortSection: CharacterSection = {
  title: say("l5r.cohort.title"),
  template: templatePath("l5r/cohort"),

  context(token) {
    if (game.system.id !== "l5r5e") return undefined;
    const tied = cohortOf(token);
    // An unlinked army has cohorts of its own, which are not among the world's actors.
    const armies = [...new Set([token.actor, ...game.actors])].flatMap((actor) => {
      if (!actor || !isA(actor, "army") || (actor.id === token.actorId && actor !== token.actor)) return [];
      const cohorts = actor.items.filter((item) => isA(item, "army_cohort"));
      const options = cohorts.map((item) => ({
        uuid: item.uuid,
        name: item.name,
        tied: item === tied,
        barred: !mayStandFor(token, item),
      }));
      return options.length ? [{ name: actor.name, options }] : [];
    });
    return game.user.isGM && armies.length ? { armies } : undefined;
  },

  async use(token, control) {
    if (!readFlags(tieSchema, token)) throw new BadInput(say("stored.unwritable", { name: token.name }));
    await updateFlags(token, { [flagPath("cohort")]: (control as HTMLSelectElement).value || null }, true);
    if (token.parent && token.id) observe(token.parent, { type: "look", tokens: [token.id] });
  },
};
