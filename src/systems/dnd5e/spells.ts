import { templateType, viewedPlane } from "../../foundry/versions";
import { battlefieldOf } from "../../foundry/read/battlefield";
import { shapesOf, sourceOf } from "../../foundry/read/regions";
import { asStored } from "../../foundry/read/templates";
import { catalogue } from "../../foundry/rulesets";
import { setting } from "../../foundry/settings";
import { submitAndNotify } from "../../foundry/network/commands";
import { checkSize } from "../../foundry/network/permissions";
import { attempt } from "../../foundry/words";
import { shortId } from "../../rules/ids";
import { exposed } from "../../rules/reactions";
import { survey } from "../../rules/resolve";
import { onHook } from "../system";

const TAGS = new Map([
  ["fire", "fire"],
  ["cold", "ice"],
  ["lightning", "lightning"],
]);

type SpellArea = MeasuredTemplateDocument | RegionDocument;

const spellFlags = ({ _source }: SpellArea) =>
  (_source.flags as { dnd5e?: { origin?: string; activity?: string } }).dnd5e;

interface Activity {
  readonly damage?: { readonly parts?: readonly { readonly types: ReadonlySet<string> }[] };
}

/** A part with several types leaves the choice to the damage roll, so it says nothing yet. */
async function tagsOf(placed: SpellArea): Promise<string[]> {
  const { activity, origin } = spellFlags(placed) ?? {};
  const uuid = activity ?? origin;
  const parts = uuid ? ((await fromUuid(uuid)) as Activity | null)?.damage?.parts : undefined;
  return (parts ?? []).flatMap(({ types }) => (types.size === 1 && TAGS.get([...types].join())) || []);
}

function reachOf(scene: Scene, placed: SpellArea) {
  const plane = viewedPlane(scene);
  if (placed.documentName === "Region") return { plane, shapes: shapesOf(sourceOf(placed), placed) };
  // The template has only just been created, so the canvas has not drawn it yet.
  return { plane: { ...plane, elevation: placed.elevation }, shapes: [asStored(scene, placed)] };
}

async function triggerReactions(placed: SpellArea): Promise<void> {
  const scene = placed.parent;
  if (!scene || setting("paused") || (!game.user.isGM && setting("player-skills") === "forbid")) return;
  const tags = await tagsOf(placed);
  if (tags.length === 0) return;
  const { plane, shapes } = reachOf(scene, placed);
  checkSize(scene, shapes);
  // Most spells touch nothing that reacts, and are worth neither a card nor a question to the GM.
  const play = survey(battlefieldOf(scene));
  const struck = exposed(play, play.board.fromShapes(shapes), plane);
  const rules = catalogue();
  const live = tags.find((tag) =>
    struck.some(({ placement }) => rules.get("terrain", placement.terrain).reactions?.[tag]),
  );
  // Any ruleset's tag sets off all terrain, but Elemental's does nothing more to those who are caught.
  const known = [...rules.all("tag").keys()].filter((id) => shortId(id) === live);
  const tag = known.find((id) => id.startsWith("elemental:")) ?? known[0];
  if (tag) submitAndNotify(scene, { type: "skill", tag, aim: { shape: "area", shapes }, plane });
}

interface Options {
  livingTerrainTab?: string;
  readonly isUndo?: boolean;
}

/**
 * Only the tab that placed an area may act on it, and one user may have two tabs. `preCreate` fires only in that tab.
 */
export function watchSpells(): void {
  const tab = foundry.utils.randomID();
  onHook(`preCreate${templateType()}`, (placed: SpellArea, _data: object, options: Options) => {
    if (spellFlags(placed) && !options.isUndo) options.livingTerrainTab = tab;
  });
  onHook(`create${templateType()}`, (placed: SpellArea, options: Options) => {
    if (options.livingTerrainTab === tab) attempt(triggerReactions(placed));
  });
}
