import { addMenu } from "../settings";

const load = () => import("./list");

export function registerEditor(): void {
  addMenu("editor", "fa-solid fa-pen-ruler", async () => (await load()).openList());
}
