import { customRecipes, type Definition } from "../../foundry/custom";
import { templatePath } from "../../foundry/module";
import { ownBehaviours, sourceOf } from "../../foundry/read/regions";
import { asDocument, rawFlags } from "../../foundry/stored";
import { words } from "../../foundry/words";
import { same } from "../../rules/ids";
import { say } from "../../rules/text";
import { changeTerrains } from "./saving";
import { leftBy, placedBy } from "./uses";

/** A stored terrain that cannot be read may have no id. */
type StoredId = string | undefined;

const placing = (region: RegionDocument, id: StoredId): string[] =>
  placedBy(region).flatMap((each) => (each.id === id ? each.behaviour : []));

const placements = (id: StoredId) =>
  game.scenes.contents
    .map((scene) => ({ scene, regions: scene.regions.filter((region) => placing(region, id).length > 0) }))
    .filter(({ regions }) => regions.length > 0);

/** A Region that a GM drew, or gave other behaviours, loses only this terrain. */
async function eraseEverywhere(id: StoredId): Promise<void> {
  for (const { scene, regions } of placements(id)) {
    const plain = regions.filter(
      (region) => rawFlags(sourceOf(region)) && ownBehaviours(sourceOf(region)).length === 1,
    );
    for (const region of regions.filter((each) => !plain.includes(each))) {
      await asDocument(region).deleteEmbeddedDocuments("RegionBehavior", placing(region, id));
    }
    const ids = plain.map((region) => asDocument(region).id);
    if (ids.length) await asDocument(scene).deleteEmbeddedDocuments("Region", ids);
  }
}

/** Says where a terrain is in use, and deletes it with its Regions if the GM still wants to. */
export async function confirmDeletion({
  id,
  name,
  raw,
}: Pick<Definition, "id" | "name"> & Partial<Definition>): Promise<void> {
  const scenes = placements(id).map(({ scene, regions }) =>
    say("editor.delete.scene", { scene: scene.name, count: regions.length }),
  );
  const leavers = customRecipes()
    .filter((recipe) => recipe.id !== id && leftBy(recipe).some((each) => each === id))
    .map((recipe) => say("editor.delete.reaction", { name: recipe.name }));
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("editor/delete"), {
    question: words(say("editor.delete.question", { name })),
    uses: [...scenes, ...leavers].map(words),
    placed: scenes.length > 0,
  });
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["lt-dialog"],
    window: { title: "LIVING_TERRAIN.editor.delete.title" },
    position: { width: 460 },
    content,
    buttons: [
      { action: "delete", label: `LIVING_TERRAIN.editor.delete.${scenes.length ? "erase" : "delete"}` },
      { action: "keep", label: "LIVING_TERRAIN.editor.delete.keep", default: true },
    ],
  });
  if (answer !== "delete") return;
  await eraseEverywhere(id);
  // The list may have changed while the question was open.
  await changeTerrains({ isDeleted: (each) => each.id === id && (id !== undefined || same(each.raw, raw)) });
}
