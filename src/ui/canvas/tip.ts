import type { Point } from "../../geometry/types";

type Kind = "hover" | "path";

const MARGIN = 16;
const tips = new Map<Kind, HTMLElement>();

export function hideTip(kind: Kind): void {
  tips.get(kind)?.remove();
  tips.delete(kind);
}

/** Shows a card beside a point of the screen, unless it is hidden or replaced before its content has come. */
export async function showTip(kind: Kind, { x, y }: Point, content: Promise<string>): Promise<void> {
  const old = tips.get(kind);
  const tip = document.createElement("aside");
  tips.set(kind, tip);
  const html = await content.finally(() => old?.remove());
  if (tips.get(kind) !== tip) return;
  Object.assign(tip, { className: `lt-tip lt-tip-${kind} themed theme-dark`, role: "tooltip", innerHTML: html });
  document.body.append(tip);
  const beside = (at: number, length: number, room: number) =>
    `${Math.max(0, at + length + MARGIN > room ? at - length - MARGIN : at + MARGIN)}px`;
  tip.style.left = beside(x, tip.offsetWidth, innerWidth);
  tip.style.top = beside(y, tip.offsetHeight, innerHeight);
}
