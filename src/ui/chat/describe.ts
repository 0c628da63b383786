import { tokenPosition } from "../../foundry/versions";
import { catalogue } from "../../foundry/rulesets";
import { titleOf } from "../../foundry/events/chat-card";
import type { Point } from "../../geometry/types";
import type { GameEvent } from "../../rules/events";
import { qualify, rulesetOf } from "../../rules/ids";
import { label, say, type Text } from "../../rules/text";
import { labelOf } from "../fields";
import type { Claim } from "./claim";

/** Clockwise from the map's right, which is how its angles run. */
const POINTS = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];

function moveEffects(scene: Scene, token: TokenDocument, waypoints: readonly Gaps.Waypoint[]): Text[] {
  const from = tokenPosition(token);
  const to = waypoints.at(-1) ?? from;
  const length = (path: readonly Point[]) => {
    const { distance } = scene.grid.measurePath(
      path.map(({ x, y }) => ({ x, y })),
      {},
    );
    return `${Math.round(distance * 10) / 10} ${scene.grid.units}`.trim();
  };
  const point = POINTS.at(Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 4) / Math.PI)) ?? "e";
  const data = { name: token.name, length: length([from, ...waypoints]), distance: length([from, to]) };
  const actions = new Set(waypoints.flatMap(({ action }) => (action && action !== "walk" ? action : [])));
  const heights = new Set(waypoints.map(({ elevation }) => elevation).filter((height) => height !== from.elevation));
  return [
    say("chat.effect.move", { ...data, direction: say(`chat.point.${point}`) }),
    ...(actions.size ? [say("chat.effect.actions", { actions: [...actions].join(", ") })] : []),
    ...(heights.size ? [say("chat.effect.heights", { heights: [...heights].join(", ") })] : []),
    ...(waypoints.some(({ level }) => level && level !== from.level) ? [say("chat.effect.level")] : []),
  ];
}

function eventEffects(scene: Scene, event: GameEvent, name: string): Text[] {
  const title = titleOf({ event, subject: { name, hidden: false } });
  const shown = (value: unknown): string =>
    typeof value === "string" ? (scene.tokens.get(value)?.name ?? value) : JSON.stringify(value);
  const pairs = (kind: "field" | "value" | "trait", ruleset: string, values: object): Text[] =>
    Object.entries(values).map(([id, value]) =>
      say("chat.effect.pair", { key: labelOf(kind, qualify(ruleset, id)), value: shown(value) }),
    );
  switch (event.type) {
    case "give":
    case "take":
      return [say(`chat.effect.${event.type}`, { name, status: catalogue().name("status", event.status) })];
    case "shove":
      return [say("chat.effect.shove", { name, paces: event.paces, bearing: Math.round(event.bearing) })];
    case "set":
      return [title, ...pairs("value", "", event.values), ...pairs("trait", "", event.traits)];
    case "act":
      return [
        say("chat.effect.act", { name, action: label("action", event.action) }),
        ...pairs("field", rulesetOf(event.action), event.args),
      ];
    case "resolve": {
      const target = event.target === null ? [] : [say("chat.effect.target", { name: shown(event.target) })];
      return [title, ...target, ...pairs("field", event.ruleset, event.fields)];
    }
    default:
      return [title];
  }
}

/** Describes what allowing a claim would do. Only the claim is read, since a player can write the rest of the card. */
export function describe({ scene, token, refused }: Claim): { title: Text; effects: Text[] } {
  const name = token?.name ?? "";
  if ("event" in refused) {
    const { event } = refused;
    return { title: titleOf({ event, subject: { name, hidden: false } }), effects: eventEffects(scene, event, name) };
  }
  return {
    title: say("card.title.move", { name }),
    effects: token ? moveEffects(scene, token, refused.waypoints) : [],
  };
}
