import { createApi } from "./api";
import { registerBehaviour } from "./foundry/behaviour";
import { layerCosts } from "./foundry/cost";
import { host, useHost } from "./foundry/host";
import { lightTokens } from "./foundry/light/tokens";
import { load, loaded } from "./foundry/loading";
import { MODULE } from "./foundry/module";
import { listStatuses, onRulesChange, rulesChanged } from "./foundry/rulesets";
import { registerSettings } from "./foundry/settings";
import { veilTokens } from "./foundry/sight/tokens";
import { joinTable } from "./foundry/table/requests";
import { watchActors } from "./foundry/watch/actors";
import { watchCombats } from "./foundry/watch/combats";
import { watchDerived } from "./foundry/watch/derived";
import { watchMoves } from "./foundry/watch/moves";
import { watchRegions } from "./foundry/watch/regions";
import { watchScenes } from "./foundry/watch/scenes";
import { attempt } from "./foundry/words";
import { hostFor } from "./hosts";
import { generic } from "./hosts/generic";
import { registerPlacedTerrain } from "./ui/behaviour";
import { registerCanvas } from "./ui/canvas";
import { registerCleanUp } from "./ui/cleanup";
import { registerControls } from "./ui/controls";
import { registerEditor } from "./ui/editor";
import { registerExchange } from "./ui/exchange";
import { registerDrops } from "./ui/drop";
import { registerPainting } from "./ui/paint";
import { registerSceneControls } from "./ui/scene";
import { registerSelfTest } from "./ui/selftest";
import { registerCharacterPanel } from "./ui/character";
import { registerCards } from "./ui/chat";
import { registerQuestions } from "./ui/questions";
import { registerRulesMenu } from "./ui/settings";
import { registerSkills } from "./ui/skills";

Hooks.once("init", () => {
  useHost(generic);
  registerSettings(rulesChanged);
  attempt(load(hostFor(game.system.id).then(useHost), rulesChanged));
  registerBehaviour();
  watchRegions();
  registerCanvas();
  registerControls();
  registerDrops();
  registerPainting();
  registerPlacedTerrain();
  registerSkills();
  registerSceneControls();
  registerCards();
  registerCharacterPanel();
  registerRulesMenu();
  registerEditor();
  registerExchange();
  registerSelfTest();
  registerCleanUp();
  Object.assign(game.modules.get(MODULE) ?? {}, { api: createApi() });
});

// Game systems rebuild the status list and the Token class during init, so ours are added after that.
Hooks.once("setup", () => {
  listStatuses();
  onRulesChange(listStatuses);
  layerCosts();
  lightTokens();
  veilTokens();
  attempt(loaded().then(() => host().start()));
});

Hooks.once("ready", () => {
  watchMoves();
  watchCombats();
  watchActors();
  watchScenes();
  watchDerived();
  joinTable();
  registerQuestions();
});
