import { shownEffects } from "../canvas/figure.js";
import { h, iconButton, textButton } from "../html.js";
import { changesOf, SidebarTab } from "./sidebar.js";

/** Starts an encounter with every token on the scene, in the order of the scene's list. */
export async function createEncounter(scene) {
  const combat = await Combat.create({ scene: scene.id, active: true });
  const combatant = (token, n) => ({
    tokenId: token.id,
    sceneId: scene.id,
    actorId: token.actorId,
    hidden: token.hidden,
    initiative: scene.tokens.size - n + 2,
  });
  await combat.createEmbeddedDocuments("Combatant", scene.tokens.contents.map(combatant));
  return combat;
}

function row(combatant, active) {
  const { token, initiative, actor } = combatant;
  const onchange = ({ target }) => combatant.update({ initiative: target.value === "" ? null : Number(target.value) });
  return h(
    active ? "li.combatant.active" : "li.combatant",
    { "data-combatant-id": combatant.id },
    h("img.token-image", { src: token?.texture.src, alt: "" }),
    h(
      "div.token-name",
      {},
      h("strong", {}, token?.name),
      h(
        "div.token-effects",
        {},
        shownEffects(actor).map(({ img, name }) => h("img.token-effect", { src: img, alt: name })),
      ),
    ),
    h("input", {
      value: initiative,
      inputmode: "numeric",
      "aria-label": `Initiative of ${token?.name}`,
      disabled: !game.user.isGM,
      onchange,
    }),
  );
}

function controls(combat) {
  if (!game.user.isGM)
    return (
      combat?.started &&
      combat.combatant?.isOwner &&
      textButton("End Turn", "fa-solid fa-check", () => combat.nextTurn())
    );
  if (!combat) return textButton("Create Encounter", "fa-solid fa-plus", () => createEncounter(canvas.scene));
  if (!combat.started) return textButton("Begin Combat", "fa-solid fa-play", () => combat.startCombat());
  return [
    iconButton("Previous Round", "fa-solid fa-backward-step", () => combat.previousRound()),
    iconButton("Previous Turn", "fa-solid fa-arrow-left", () => combat.previousTurn()),
    textButton("End Combat", "fa-solid fa-xmark", () => combat.delete()),
    iconButton("Next Turn", "fa-solid fa-arrow-right", () => combat.nextTurn()),
    iconButton("Next Round", "fa-solid fa-forward-step", () => combat.nextRound()),
  ];
}

export class CombatTracker extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "combat", window: { title: "Combat Encounters", icon: "fa-solid fa-shield-halved" } };
  static HOOKS = ["canvasReady", ...changesOf("Combat", "Combatant", "ActiveEffect")];

  get viewed() {
    return game.combat ?? null;
  }

  async _renderHTML() {
    const combat = this.viewed;
    const turns = combat?.turns.filter(({ hidden }) => !hidden || game.user.isGM) ?? [];
    return [
      h("h3", {}, combat ? (combat.started ? `Round ${combat.round}` : "Not Started") : "No Encounter"),
      h(
        "ol.combat-tracker",
        {},
        turns.map((combatant) => row(combatant, combat.started && combatant === combat.combatant)),
      ),
      h("nav.combat-controls", {}, controls(combat)),
    ];
  }
}
