import { openWorld } from "../world.js";
import { exaltedthird } from "./system.js";

const SHEET = {
  ...{ parry: { value: 5 }, evasion: { value: 4 }, hardness: { value: 4 } },
  mount: { mounted: false, speedbonus: { value: 4 } },
  attributes: { stamina: { value: 4 }, dexterity: { value: 4 } },
  abilities: { dodge: { value: 4 }, athletics: { value: 3 }, ride: { value: 2 } },
};

/** Ana (a player's) at Initiative 10 and Bo at 5, side by side, in a combat where nobody has begun a turn. */
export async function openFight({ release, ...options } = {}) {
  const table = await openWorld({ system: exaltedthird(release), players: ["pat"], ...options });
  const { gm, run, world } = table;
  await table.addToken("ana", [0, 0], { owner: "pat", actorData: { system: SHEET } });
  await table.addToken("bo", [1, 0], { actorData: { system: SHEET } });
  const combatants = Object.entries({ ana: 10, bo: 5 }).map(([name, initiative]) => {
    const { id, actorId } = gm.token(name);
    return { tokenId: id, sceneId: gm.scene.id, actorId, initiative };
  });
  const combat = await run(gm.globals.Combat.create({ scene: gm.scene.id, active: true }));
  await run(combat.createEmbeddedDocuments("Combatant", combatants));
  await run(combat.update({ round: 1, turn: null }));
  const combatant = (name) => combat.combatants.find(({ tokenId }) => tokenId === gm.token(name).id);

  return Object.assign(table, {
    combatant,
    actor: (name) => gm.token(name).actor,
    initiative: (name, initiative, more) => run(combatant(name).update({ initiative, ...more })),

    async give(name, ...statuses) {
      for (const status of statuses) await run(gm.api.give(gm.token(name), `exalted:${status}`));
    },

    async begin(name) {
      await run(combatant(name).update({ "system.acted": true }));
      await run(combat.update({ turn: combat.turns.indexOf(combatant(name)) }));
    },

    async nextRound() {
      for (const each of combat.combatants) await run(each.update({ "system.acted": false }));
      await run(combat.update({ round: combat.round + 1, turn: null }));
    },

    /** Opens the roller, for an attack unless `data` says otherwise. */
    async open(name, target, data = {}, seat = gm) {
      seat.game.user.targets.clear();
      if (target) seat.token(target).object.setTarget(true);
      await run(seat.token(name).actor.actionRoll({ rollType: "accuracy", ...data }));
      await run(seat.game.rollForm._renderHTML());
      return seat.game.rollForm;
    },

    /** Presses the roller's button once for each number of successes. */
    async press(app, ...steps) {
      for (const successes of steps) {
        app.successes = successes;
        await world.run(app.options.form.handler.call(app, { type: "submit" }));
      }
      return app.seen;
    },
  });
}
