import { openWorld } from "../world.js";

export const kinds = (seat) => seat.api.terrain(seat.scene).map(({ terrain }) => terrain);
export const stress = (seat) => ["Knight", "Mage", "Ogre"].map((name) => seat.sheet(name).stress);

/** Ana's Knight, Bo's Mage and the GM's Ogre. */
export async function openParty(options) {
  const table = await openWorld({ players: ["ana", "bo"], ...options });
  await table.addToken("Knight", [0, 0], { owner: "ana" });
  await table.addToken("Mage", [0, 5], { owner: "bo" });
  await table.addToken("Ogre", [9, 9]);
  const leave = async ({ client } = table.gm) => {
    client.close();
    await table.world.advance(2000);
  };
  const turns = async (count, seat = table.ana) => {
    for (let turn = 0; turn < count; turn++) await table.run(seat.combat.nextTurn());
  };
  /** Everyone stands in acid, which gives 1 stress at the end of each turn. */
  const fightInAcid = async () => {
    const places = ["Knight", "Mage", "Ogre"].map((name) => table.gm.sheet(name).at);
    await table.place("forge:corrosive", places, { permanent: true });
    await table.fight("Knight", "Mage", "Ogre");
  };
  return { ...table, leave, turns, fightInAcid };
}
