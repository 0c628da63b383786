import { addMenu } from "../settings";

export function registerCleanUp(): void {
  addMenu("cleanup", "fa-solid fa-broom", async () => (await import("./window")).openCleanUp());
}
