import { changesOf } from "../interface/sidebar.js";
import { TokenHUD } from "../interface/token-hud.js";
import { InteractionLayer } from "./layers.js";

/** Draws the tokens that the stand-in's headless layer keeps. */
export const tokenLayer = (headless) =>
  class TokenLayer extends InteractionLayer {
    hud = new TokenHUD();
    hover = null;
    #drawn = new Map();

    static get layerOptions() {
      return { ...super.layerOptions, name: "tokens", zIndex: 200 };
    }

    static prepareSceneControls() {
      const tools = [
        { name: "select", title: "Select Tokens", icon: "fa-solid fa-expand" },
        { name: "target", title: "Select Targets", icon: "fa-solid fa-bullseye" },
        {
          name: "unconstrainedMovement",
          title: "Unconstrained Movement",
          icon: "fa-solid fa-ghost",
          toggle: true,
          active: false,
          visible: game.user.isGM,
        },
      ];
      return {
        ...{ name: "tokens", order: 1, title: "Token Controls", icon: "fa-solid fa-user-large", activeTool: "select" },
        onChange: (event, active) => active && canvas.tokens.activate(),
        tools: Object.fromEntries(tools.map((tool, order) => [tool.name, { ...tool, order }])),
      };
    }

    constructor() {
      super();
      const on = (hooks, respond) =>
        hooks.forEach((hook) => Hooks.on(hook, (...args) => void (canvas.ready && respond(...args))));
      on(["createToken", "deleteToken"], () => this.#match());
      on(["updateToken", "updateActor", ...changesOf("ActiveEffect")], () => this.#refresh());
      on(["controlToken"], (token) => token.refresh());
      on(["targetToken"], (user, token) => this.#refresh([token]));
      on(["moveToken"], ({ object }, { passed }) => object?.figure?.walk(passed.waypoints));
    }

    get placeables() {
      return headless.placeables;
    }
    get controlled() {
      return headless.controlled;
    }
    get(id) {
      return headless.get(id);
    }

    _add(document) {
      headless._add(document);
    }
    _remove(document) {
      headless._remove(document);
    }

    releaseAll() {
      for (const token of this.controlled) token.release();
    }
    recalculatePlannedMovementPaths() {
      for (const token of this.placeables) token.recalculatePlannedMovementPath();
    }

    async _draw(options) {
      await super._draw(options);
      canvas.app.ticker.add(this.#animate, this);
      await this.#match();
    }

    async _tearDown(options) {
      canvas.app.ticker.remove(this.#animate, this);
      for (const token of this.#drawn.values()) token.clear();
      this.#drawn.clear();
      this.hover = null;
      await this.hud.close();
      await super._tearDown(options);
    }

    #animate() {
      for (const { figure } of this.#drawn.values()) figure.advance(canvas.app.ticker.elapsedMS);
    }

    async #match() {
      for (const [id, token] of this.#drawn) {
        if (canvas.scene.tokens.has(id)) continue;
        if (this.hud.object === token) this.hud.close();
        if (this.hover === token) this.hover = null;
        token.clear();
        this.#drawn.delete(id);
      }
      const fresh = this.placeables.filter(({ id }) => !this.#drawn.has(id));
      for (const token of fresh) this.#drawn.set(token.id, token);
      await Promise.all(fresh.map((token) => token.draw()));
    }

    #refresh(tokens = this.placeables) {
      for (const token of tokens) token.refresh();
      this.hud.render();
    }

    /** Not Foundry's, whose tokens receive pointer events themselves. */
    hoverAt(point) {
      const covers = ({ document, visible }) => {
        const { width, height } = document.getSize();
        return visible && new PIXI.Rectangle(document.x, document.y, width, height).contains(point.x, point.y);
      };
      const [before, after] = [this.hover, (this.active && point && this.placeables.findLast(covers)) || null];
      if (before === after) return;
      this.hover = after;
      canvas.app.view.style.cursor = after ? "pointer" : "";
      for (const token of [before, after].filter(Boolean)) {
        token.hover = token === after;
        Hooks.callAll("hoverToken", token.refresh(), token.hover);
      }
    }

    _deactivate() {
      this.hud.close();
      this.hoverAt(null);
      this.releaseAll();
    }

    _onClickLeft() {
      this.hud.close();
      this.releaseAll();
    }

    _onClickRight() {
      this.hud.close();
    }

    _onDismissKey() {
      this._onClickLeft();
      return true;
    }

    _onDeleteKey() {
      const ids = this.controlled.map(({ id }) => id);
      if (game.user.isGM && ids.length) canvas.scene.deleteEmbeddedDocuments("Token", ids);
      return ids.length > 0;
    }

    /** This user's changes to tokens. Foundry keeps what is needed to reverse each; here they are only counted. */
    history = [];
    _historyHook = Hooks.on("updateToken", (_token, _changes, { isUndo }, user) => {
      if (user === game.userId && !isUndo) this.history.push({ type: "update" });
    });

    _onUndoKey() {
      this.history.pop();
      for (const { document } of this.controlled) document.revertRecordedMovement();
      return this.controlled.length > 0;
    }
  };
