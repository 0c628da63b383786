import { addMenu } from "../menu";
import { onDemand } from "../on-demand";

const loadImporter = onDemand(() => import("./window"));

export const openExchange = async (page: "import" | "export"): Promise<unknown> => (await loadImporter()).open(page);

export function registerExchange(): void {
  addMenu("exchange", "fa-solid fa-file-import", () => openExchange("import"));
}
