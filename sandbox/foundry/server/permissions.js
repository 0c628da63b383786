import { OWNERSHIP, ROLES } from "../constants.js";

const only = (changes, ...keys) => Object.keys(changes).every((key) => key === "_id" || keys.includes(key));
const grants = (ownership, user) => (ownership[user._id] ?? ownership.default) >= OWNERSHIP.OWNER;

function owns(user, record) {
  const { type, data, parent, server } = record;
  if (type === "Token" || type === "Combatant") {
    const actor = server.world.Actor.get(data.actorId);
    if (!actor) return type === "Token";
    return grants({ ...actor.data.ownership, ...(data.actorLink ? {} : data.delta?.ownership) }, user);
  }
  if ("author" in data) return data.author === user._id;
  if (parent && parent.type !== "Scene") return owns(user, parent);
  return grants(data.ownership ?? {}, user);
}

/** What a user below Assistant GM may do, with Foundry's default permissions. */
const PLAYERS_MAY = {
  create: {
    ActiveEffect: owns,
    Item: (user, record) => record.parent && owns(user, record),
    ChatMessage: owns,
    Combatant: owns,
    Macro: owns,
    MeasuredTemplate: owns,
    JournalEntry: (user) => user.role >= ROLES.TRUSTED,
    JournalEntryPage: owns,
    Region: (user, record) => record.server.core >= 14 && record.children.RegionBehavior.size === 0,
    Setting: (user, { data }) => data.user === user._id,
  },
  update: {
    Combat: (user, record, changes) => only(changes, "round", "turn"),
    Combatant: (user, record, changes) =>
      owns(user, record) && only(changes, "initiative", "flags", "defeated", "system"),
    Region: (user, record, changes) => owns(user, record) && !changes.behaviors,
    RegionBehavior: () => false,
    Setting: (user, { data }) => data.user === user._id,
    User: (user, { data }, changes) => data._id === user._id && !("role" in changes),
    Wall: (user, { data }, changes) => only(changes, "ds") && data.door === 1 && data.ds !== 2 && changes.ds !== 2,
  },
  delete: { Actor: () => false, Token: () => false, Scene: () => false, RegionBehavior: () => false },
};

export function checkPermission(user, action, record, changes) {
  if (user.role >= ROLES.ASSISTANT) return;
  const rule = PLAYERS_MAY[action][record.type] ?? (action === "create" ? () => false : owns);
  if (rule(user, record, changes)) return;
  throw new Error(`User ${user.name} lacks permission to ${action} ${record.type} [${record.data._id}]`);
}
