import { fromHTML } from "../html.js";
import { loadTemplates, renderTemplate } from "./templates.js";

const within = (part, selector) => (selector === "" ? part : part.querySelector(selector));

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};

    #parts = {};
    #descriptors = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return Object.fromEntries(Object.entries(this.constructor.PARTS).map(([id, part]) => [id, { ...part }]));
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.map((id) => this.#descriptors[id]);
      await loadTemplates(parts.flatMap(({ template, templates }) => [template, ...(templates ?? [])]));
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const part = this.#descriptors[id];
        const html = fromHTML(
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        if (!part.root && html.children.length !== 1) {
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        }
        const element = part.root ? document.createElement("div") : html.firstElementChild;
        if (part.root) element.append(html);
        element.dataset.applicationPart = id;
        element.classList.add(...(part.classes ?? []));
        if (part.id) element.id = `${this.id}-${part.id}`;
        rendered[id] = element;
      }
      return rendered;
    }

    _replaceHTML(result, content, options) {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#descriptors[id];
        const prior = this.#parts[id];
        const state = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        this.#parts[id] = root ? content : fresh;
        if (prior) this._syncPartState(id, this.#parts[id], prior, state);
        this._attachPartListeners(id, this.#parts[id], options);
      }
    }

    /** Focus survives a render only on an element with an id or a name. */
    _preSyncPartState(id, fresh, prior, state) {
      const focus = prior.querySelector(":focus");
      if (focus?.id) state.focus = `#${CSS.escape(focus.id)}`;
      else if (focus?.name) state.focus = `${focus.tagName}[name="${focus.name}"]`;
      state.scrollPositions = (this.#descriptors[id].scrollable ?? []).map((selector) => [
        selector,
        within(prior, selector)?.scrollTop,
      ]);
    }

    _syncPartState(id, fresh, prior, state) {
      if (state.focus) fresh.querySelector(state.focus)?.focus();
      for (const [selector, top] of state.scrollPositions) within(fresh, selector)?.scrollTo({ top });
    }

    _attachPartListeners(id, element) {
      for (const [selector, config] of Object.entries(this.#descriptors[id].forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    _tearDown(options) {
      this.#parts = {};
      super._tearDown(options);
    }
  };
