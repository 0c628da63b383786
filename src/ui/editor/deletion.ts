import { customRecipes, type Definition, definitions, storeDefinitions } from "../../foundry/custom";
import { BEHAVIOUR, templatePath } from "../../foundry/module";
import { sourceOf } from "../../foundry/read/regions";
import { asDocument, rawFlags } from "../../foundry/stored";
import { words } from "../../foundry/words";
import { type Id, qualify, same } from "../../rules/ids";
import { CUSTOM } from "../../rules/recipes/links";
import { TAGS } from "../../rules/recipes/schema";
import { say } from "../../rules/text";

/** A Region's behaviours that place a terrain, whether or not they are active. */
const placing = (region: RegionDocument, id: Id): string[] =>
  sourceOf(region)
    .behaviors.filter(({ type, system }) => type === BEHAVIOUR && (system as { terrain?: unknown }).terrain === id)
    .map(({ _id }) => _id);

const placements = (id: Id) =>
  game.scenes.contents
    .map((scene) => ({ scene, regions: scene.regions.filter((region) => placing(region, id).length > 0) }))
    .filter(({ regions }) => regions.length > 0);

/** A Region that a GM drew, or gave other behaviours, loses only this terrain. */
async function eraseEverywhere(id: Id): Promise<void> {
  for (const { scene, regions } of placements(id)) {
    const plain = regions.filter((region) => rawFlags(sourceOf(region)) && sourceOf(region).behaviors.length === 1);
    for (const region of regions.filter((each) => !plain.includes(each))) {
      await asDocument(region).deleteEmbeddedDocuments("RegionBehavior", placing(region, id));
    }
    const ids = plain.map((region) => asDocument(region).id);
    if (ids.length) await asDocument(scene).deleteEmbeddedDocuments("Region", ids);
  }
}

/** Says where a terrain is in use, and deletes it if the GM still wants to. */
export async function confirmDeletion({ id: short, name, raw }: Definition): Promise<void> {
  const id = `${CUSTOM}:${short ?? ""}`;
  const scenes = placements(id).map(({ scene, regions }) =>
    say("editor.delete.scene", { scene: scene.name, count: regions.length }),
  );
  const leavers = customRecipes()
    .filter((recipe) => recipe.id !== short)
    .filter(({ reactions }) =>
      TAGS.some((tag) => reactions[tag]?.leaves.some(({ terrain }) => qualify(CUSTOM, terrain) === id)),
    )
    .map((recipe) => say("editor.delete.reaction", { name: recipe.name }));
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("editor/delete"), {
    question: words(say("editor.delete.question", { name })),
    uses: [...scenes, ...leavers].map(words),
    placed: scenes.length > 0,
  });
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: "LIVING_TERRAIN.editor.delete.title" },
    position: { width: 460 },
    content,
    buttons: [
      ...(scenes.length ? [{ action: "erase", label: "LIVING_TERRAIN.editor.delete.erase" }] : []),
      { action: "delete", label: "LIVING_TERRAIN.editor.delete.delete" },
      { action: "keep", label: "LIVING_TERRAIN.editor.delete.keep", default: true },
    ],
  });
  if (answer !== "delete" && answer !== "erase") return;
  if (answer === "erase") await eraseEverywhere(id);
  // The list may have changed while the question was open.
  const stored = definitions();
  const gone = stored.find((each) => each.id === short && (short !== undefined || same(each.raw, raw)));
  await storeDefinitions(stored.filter((each) => each !== gone).map((each) => each.raw));
}
