import type { Area } from "../geometry/types";
import type { Harm, CharacterState, Placement, Plane, Position, StatusState } from "./battlefield";
import { overBridges } from "./bridges";
import type { CharacterDraft } from "./draft";
import { type Id, type Json, qualify, rulesetOf } from "./ids";
import { terrainAt } from "./past";
import type { Play } from "./play";
import type { Choice } from "./questions";
import { isSecret, secretName, secretsIn } from "./secrets";
import { isSpared } from "./spared";
import { gainStatus, loseStatus } from "./statuses";
import { label, say, type Text } from "./text";

/** A token with its actor, as one ruleset sees it: short ids are that ruleset's own. */
export class Character {
  readonly id: string;
  readonly state: CharacterState;

  constructor(
    readonly play: Play,
    readonly draft: CharacterDraft,
  ) {
    this.state = draft.state;
    this.id = draft.state.id;
  }

  as(ruleset: string): Character {
    return ruleset === this.play.scope ? this : new Character(this.play.as(ruleset), this.draft);
  }

  /** Records that the character, or the terrain under it, changed in this event. */
  touch(): CharacterDraft {
    this.play.draft.touched.add(this.id);
    return this.draft;
  }

  get position(): Position {
    return this.draft.position;
  }

  get area(): Area {
    return (this.draft.footprint ??= this.state.footprint(this.position));
  }

  standAt(
    { x, y, elevation, level, buried, action }: Position & { buried?: boolean; action?: string },
    flying = this.state.flying,
  ): void {
    Object.assign(this.touch(), { position: { x, y, elevation, level }, flying, buried, action, footprint: undefined });
  }

  /** The placements that affect the character where it stands. */
  placements(): readonly Placement[] {
    return this.play.draft.quiet || this.draft.buried
      ? []
      : terrainAt(this, this.area, { ...this.position, action: this.draft.action }, this.draft.flying);
  }

  /** The placements that would affect the character somewhere else. */
  placementsAt(area: Area, plane: Plane & { action?: string }, flying: boolean): readonly Placement[] {
    const [all, way] = [this.play.ground.at(area, plane, flying), plane.action ?? this.state.action];
    if (all.length === 0) return all;
    const placements = all.filter((placement) => !this.exempt(placement, way));
    return way === "swim" ? placements : overBridges(this.play, area, placements);
  }

  exempt(placement: Placement, way = this.draft.action ?? this.state.action): boolean {
    return placement.options.trap === "disarmed" || isSpared(this, placement, way);
  }

  /** The whole ids of the terrains in these placements, with those that they count as. */
  terrain(placements = this.placements()): Set<Id> {
    return new Set(
      placements.flatMap(({ terrain, options }) => {
        const others = this.play.catalogue.get("terrain", terrain).countsAs?.(options) ?? [];
        return [terrain, ...others.map((id) => qualify(rulesetOf(terrain), id))];
      }),
    );
  }

  isIn(terrain: string): boolean {
    return this.terrain().has(this.play.id(terrain));
  }

  /** The name that players see for a terrain that the character is in. A secret terrain is not named. */
  sees(terrain: string): Text {
    const id = this.play.id(terrain);
    const placements = this.placements().filter((placement) => placement.terrain === id);
    const name = this.play.catalogue.name("terrain", id);
    return placements.length > 0 && placements.every(isSecret) ? secretName(name, placements) : name;
  }

  /** Records that secret placements hurt, stopped or slowed the character: by default, those of the present cause. */
  notice(placements = secretsIn(this.play.draft.cause), at = this.position): void {
    const { noticed, ground, field } = this.play.draft;
    for (const id of placements)
      if (this.state.playerOwned || (ground.get(id)?.reacted && field.isSeen?.(this.id, at))) noticed.add(id);
  }

  is(trait: string): boolean {
    return this.draft.sheet.traits.has(`${this.play.scope}:${trait}`);
  }

  has(status: string): boolean {
    return this.draft.sheet.statuses.has(this.play.id(status));
  }

  status(status: string): StatusState | undefined {
    return this.draft.sheet.statuses.get(this.play.id(status));
  }

  /** Returns whether the status was gained, which it is not if the character has it already or is immune. */
  gain(status: string, state: StatusState = {}): boolean {
    return gainStatus(this, this.play.id(status), state);
  }

  lose(status: string): boolean {
    return loseStatus(this, this.play.id(status));
  }

  /** Changes the data stored with a status, if the character has that status. */
  updateStatus(status: string, state: StatusState): void {
    const before = this.status(status);
    if (before) this.touch().sheet.statuses.set(this.play.id(status), { ...before, ...state });
  }

  /** `null` while the value is unset. */
  read(value: string): number | null {
    const id = this.play.id(value);
    return this.draft.sheet.values[id] ?? this.play.catalogue.get("value", id).initial;
  }

  value(value: string): number {
    return this.read(value) ?? 0;
  }

  /** Sets a value without running its `changed` rule. Returns whether the value changed. */
  write(value: string, wanted: number | null): boolean {
    const id = this.play.id(value);
    const { min, initial } = this.play.catalogue.get("value", id);
    const from = this.read(id);
    const to = wanted === null ? initial : Math.max(min ?? -Infinity, wanted);
    if (to === from) return false;
    this.touch().sheet.values[id] = to;
    // A value that starts at 0 counts harm upwards, like stress. Any other runs down.
    if ((to ?? 0) > (from ?? 0) === (initial === 0)) this.notice();
    this.note("note.value", { value: label("value", id), from: from ?? "–", to: to ?? "–" });
    return true;
  }

  set(value: string, to: number | null): void {
    if (this.write(value, to)) this.changed(this.play.id(value));
  }

  add(value: string, amount: number): void {
    this.set(value, this.value(value) + amount);
  }

  changed(value: Id): void {
    this.touch();
    this.play.catalogue.get("value", value).changed?.(this.as(rulesetOf(value)));
  }

  /** Damage for the game system to apply by its own rules. */
  harm(harm: Harm): void {
    if (harm.amount <= 0) return;
    this.touch().sheet.harm.push(harm);
    this.notice();
  }

  /** Reads what the ruleset stored on the token with `remember`. */
  recall(key: string): Json | undefined {
    return this.draft.memory[this.play.id(key)];
  }

  remember(key: string, value: Json | undefined): void {
    this.touch().memory[this.play.id(key)] = value;
  }

  /** Data that the rules keep until the current move or shove is over. */
  get journey(): CharacterDraft["journey"] {
    return this.draft.journey;
  }

  ask(choice: Omit<Choice, "token" | "to"> & Partial<Pick<Choice, "to">>): string | number {
    return this.play.ask({ to: "owner", ...choice, token: this.id });
  }

  /** Plays one of the ruleset's `followUps` after this event, so that its questions hold up nobody else. */
  later(followUp: string, args: Readonly<Record<string, Json>> = {}): void {
    this.play.later({ type: "sequel", token: this.id, id: this.play.id(followUp), args });
  }

  /** A phrase whose `{name}` is this character. */
  says(key: string, data: Record<string, Text> = {}): Text {
    return say(key, { name: this.state.name, ...data });
  }

  note(key: string, data?: Record<string, Text>): void {
    this.tell(this.says(key, data));
  }

  /** Adds a line about this character to the chat card. */
  tell(text: Text): void {
    this.play.note(text, false, { token: this.id, at: this.position });
  }
}
