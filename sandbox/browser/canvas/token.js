import { Figure } from "./figure.js";

/** Adds drawing and the mouse to the stand-in's Token, which already measures and constrains paths. */
export const drawable = (Headless) =>
  class Token extends Headless {
    hover = false;
    figure = null;
    ruler = null;
    _plannedMovement = {};
    #destination = null;

    get mesh() {
      return this.figure?.mesh;
    }
    get effects() {
      return this.figure?.effects;
    }
    get visible() {
      return this.figure?.visible ?? false;
    }
    get isDragged() {
      return this.#destination !== null;
    }

    get isVisible() {
      const { hidden, elevation } = this.document;
      if (hidden && !game.user.isGM) return false;
      return this.controlled || canvas.visibility.testVisibility({ ...this.center, elevation }, { object: this });
    }

    async draw() {
      this.figure = new Figure(this);
      this.ruler = new CONFIG.Token.rulerClass(this);
      await this.ruler.draw();
      Hooks.callAll("drawToken", this);
      this.refresh();
      return this;
    }

    refresh(flags = { refreshState: true }) {
      if (!this.figure) return this;
      this.figure.refresh();
      Hooks.callAll("refreshToken", this, flags);
      return this;
    }

    clear() {
      for (const part of [this.ruler, this.figure]) part?.destroy();
      this.figure = this.ruler = null;
    }

    _refreshVisibility() {
      if (this.figure) this.figure.visible = this.isVisible;
    }

    _refreshRuler() {
      this.ruler?.refresh({ passedWaypoints: [], pendingWaypoints: [], plannedMovement: this._plannedMovement });
      Hooks.callAll("refreshToken", this, { refreshRuler: true });
    }

    _onClickLeft({ shiftKey }) {
      canvas.tokens.hud.close();
      if (ui.controls.tool?.name === "target") this.setTarget(!this.isTargeted, { releaseOthers: !shiftKey });
      else if (this.controlled && shiftKey) this.release();
      else if (this.document.isOwner && !this.controlled) this.control({ releaseOthers: !shiftKey });
    }

    _onClickLeft2() {}

    _onClickRight() {
      const { hud } = canvas.tokens;
      if (hud.object === this || !this.document.isOwner) return void hud.close();
      if (!this.controlled) this.control();
      hud.bind(this);
    }

    _onClickRight2({ shiftKey }) {
      this.setTarget(!this.isTargeted, { releaseOthers: !shiftKey });
    }

    _canDragLeftStart(user) {
      if (!game.paused || user.isGM) return this.controlled;
      ui.notifications.warn("You cannot move a token while the game is paused.");
      return false;
    }

    _getDragConstrainOptions() {
      const unconstrained = game.user.isGM && Boolean(ui.controls.controls.tokens.tools.unconstrainedMovement?.active);
      return { ignoreWalls: unconstrained, ignoreCost: unconstrained };
    }

    _getDragMovementAction() {
      return this.document.movementAction;
    }

    _onDragLeftStart() {}

    _onDragLeftMove({ interactionData: { origin, destination }, shiftKey }) {
      const { x, y } = this.document._source;
      this._updateDragDestination(
        { x: x + destination.x - origin.x, y: y + destination.y - origin.y },
        { snap: !shiftKey },
      );
    }

    _updateDragDestination(point, { snap = false } = {}) {
      const snapped = snap && !canvas.grid.isGridless;
      const { x, y } = snapped ? this.document.getSnappedPosition(point) : point;
      const to = {
        x: Math.round(x),
        y: Math.round(y),
        action: this._getDragMovementAction(),
        snapped,
        explicit: true,
        checkpoint: true,
      };
      if (to.x === this.#destination?.x && to.y === this.#destination.y) return;
      this.#destination = to;
      this.recalculatePlannedMovementPath();
    }

    recalculatePlannedMovementPath() {
      const to = this.#destination;
      if (!to) return;
      const { x, y } = this.document._source;
      const wanted = [{ x, y, action: to.action }, to];
      const [path, constrained] = this.constrainMovementPath(wanted, {
        ...this._getDragConstrainOptions(),
        preview: true,
      });
      const foundPath = this.document.getCompleteMovementPath(this.createTerrainMovementPath(path, { preview: true }));
      const unreachableWaypoints = constrained ? this.document.getCompleteMovementPath([path.at(-1), to]).slice(1) : [];
      this._plannedMovement[game.user.id] = {
        foundPath,
        unreachableWaypoints,
        history: [],
        hidden: false,
        searching: false,
      };
      this._refreshRuler();
    }

    _onDragLeftDrop() {
      this.document.move([this.#destination], {
        method: "dragging",
        constrainOptions: this._getDragConstrainOptions(),
      });
    }

    _onDragLeftCancel() {
      this.#destination = null;
      delete this._plannedMovement[game.user.id];
      this._refreshRuler();
      this._onDragEnd();
    }

    _onDragEnd() {}
  };
