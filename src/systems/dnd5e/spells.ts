import { templateType, viewedPlane } from "../../foundry/versions";
import { battlefieldOf } from "../../foundry/read/battlefield";
import { shapesOf, sourceOf } from "../../foundry/read/regions";
import { asStored } from "../../foundry/read/templates";
import { catalogue } from "../../foundry/rulesets";
import { setting } from "../../foundry/settings";
import { submitAndNotify } from "../../foundry/network/commands";
import { checkSize } from "../../foundry/network/limits";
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

interface SpellArea {
  readonly parent: Scene | null;
  readonly _source: { readonly flags?: { readonly dnd5e?: { readonly origin?: string; readonly activity?: string } } };
}

interface Activity {
  readonly damage?: { readonly parts?: readonly { readonly types: ReadonlySet<string> }[] };
}

/** A part with several types leaves the choice to the damage roll, so it says nothing yet. */
async function tagsOf({ _source }: SpellArea): Promise<string[]> {
  const { activity, origin } = _source.flags?.dnd5e ?? {};
  const uuid = activity ?? origin;
  const parts = uuid ? ((await fromUuid(uuid)) as Activity | null)?.damage?.parts : undefined;
  return (parts ?? []).flatMap(({ types }) => (types.size === 1 && TAGS.get([...types].join())) || []);
}

function reachOf(scene: Scene, placed: SpellArea) {
  const plane = viewedPlane(scene);
  if ("shapes" in placed._source) {
    const region = placed as unknown as RegionDocument;
    return { plane, shapes: shapesOf(sourceOf(region), region) };
  }
  // It has only just been created, so the canvas has not drawn it yet.
  const template = placed as unknown as MeasuredTemplateDocument;
  return { plane: { ...plane, elevation: template.elevation }, shapes: [asStored(scene, template)] };
}

async function setOff(placed: SpellArea): Promise<void> {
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

/** Every tab hears of a new area, and one user may have two. Only the one that placed it hears of it beforehand. */
export function watchSpells(): void {
  const tab = foundry.utils.randomID();
  onHook(`preCreate${templateType()}`, ({ _source }: SpellArea, _data: object, options: Options) => {
    if (_source.flags?.dnd5e && !options.isUndo) options.livingTerrainTab = tab;
  });
  onHook(`create${templateType()}`, (placed: SpellArea, options: Options) => {
    if (options.livingTerrainTab === tab) attempt(setOff(placed));
  });
}
