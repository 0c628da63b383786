import { addMenu } from "../settings/index";

export const openExchange = async (page: "import" | "export"): Promise<unknown> =>
  (await import("./window")).open(page);

export function registerExchange(): void {
  addMenu("exchange", "fa-solid fa-file-import", () => openExchange("import"));
}
