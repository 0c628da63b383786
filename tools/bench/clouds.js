const COLUMNS = 25;

/** Places so many separate clouds that drift east. The result says whether all have drifted for so many rounds. */
export async function driftingClouds(world, api, scene, count) {
  const spaces = Array.from({ length: count }, (_, n) => ({ i: 2 * Math.floor(n / COLUMNS), j: n % COLUMNS }));
  for (const space of spaces)
    await world.run(api.place(scene, "elemental:fog", { spaces: [space] }, { drift: 1, bearing: 90 }, { quiet: true }));
  const columns = (all) => all.reduce((sum, { j }) => sum + j, 0);
  return (rounds) => {
    const clouds = api.terrain(scene);
    return (
      clouds.length === count && columns(clouds.flatMap((each) => each.spaces)) === columns(spaces) + rounds * count
    );
  };
}
