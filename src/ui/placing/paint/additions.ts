import type { Id } from "../../../rules/ids";

// What other parts of the module add to the palette. This file is small, so they can import it eagerly.

interface Button {
  /** A whole language key. */
  readonly title: string;
  /** Font Awesome classes. */
  readonly icon: string;
}

export interface PaletteButton extends Button {
  onClick(): Promise<unknown>;
}

/** Shown beside the chosen row's name. */
export interface RowAction extends Button {
  /** The id is a terrain's or a preset's. */
  visible?(id: Id): boolean;
  onClick(id: Id): Promise<unknown>;
}

export const paletteButtons: PaletteButton[] = [];
export const rowActions: RowAction[] = [];

export const addPaletteButton = (button: PaletteButton): void => void paletteButtons.push(button);

export const addRowAction = (action: RowAction): void => void rowActions.push(action);
