import { placementId } from "../foundry/read/regions";
import { terrainOf } from "../foundry/read/terrain-index";
import { BadInput, say } from "../rules/text";

export type Fields = Readonly<Record<string, unknown>>;

export function sceneOf(value: unknown): Scene {
  const { documentName, parent } = (value ?? {}) as Partial<Gaps.Document>;
  if (documentName !== "Scene")
    throw new BadInput(
      say("error.wrongArgument", { wanted: "Scene", got: parent?.documentName ?? documentName ?? typeof value }),
    );
  return value as Scene;
}

/** The ids of the placements in a Region, which is given as a document or by its id. */
export function placementsIn(scene: Scene, region: RegionDocument | string): string[] {
  const id = typeof region === "string" ? region : (region as RegionDocument | undefined)?.id;
  const index = terrainOf(scene);
  const behaviours = scene.regions.get(id ?? "")?.behaviors.contents ?? [];
  const ids = behaviours.map((each) => placementId(id ?? "", each.id ?? "")).filter((each) => index.get(each));
  // A player is not told whether a Region holds secret terrain.
  if (ids.length === 0) throw new BadInput(say(game.user.isGM ? "error.noPlacement" : "error.notYourTerrain"));
  return ids;
}

export function locate(token: TokenDocument): [scene: Scene, id: string] {
  if ((token as TokenDocument | undefined)?.documentName !== "Token" || !token.parent || !token.id) {
    throw new BadInput(say("error.wrongArgument", { wanted: "TokenDocument", got: typeof token }));
  }
  return [token.parent, token.id];
}
