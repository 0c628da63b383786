import { hasActor } from "../../foundry/read/characters";
import { owns } from "../../foundry/write/deputy";
import { say } from "../../rules/text";
import { addHudButton } from "../hud";

export function registerCharacterPanel(): void {
  addHudButton({
    id: "character",
    icon: "fa-solid fa-person-hiking",
    title: say("character.open"),
    visible: (token) => hasActor(token) && owns(game.user, token),
    onClick: async (token) => (await import("./panel")).openPanel(token),
  });
}
