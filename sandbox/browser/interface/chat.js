import { fromHTML, h } from "../html.js";
import { enrich } from "./links.js";
import { SidebarTab } from "./sidebar.js";

function renderMessage(message) {
  const whispered = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const html = h(
    `li.chat-message.message${whispered ? ".whisper" : ""}`,
    { "data-message-id": message.id },
    h(
      "header.message-header",
      {},
      h("span.message-sender", {}, message.speaker?.alias ?? message.author?.name),
      whispered && h("span.whisper-to", {}, `To: ${whispered}`),
    ),
    h("div.message-content", {}, enrich(fromHTML(message.content))),
  );
  Hooks.callAll("renderChatMessageHTML", message, html, { message: message.toObject() });
  return html;
}

/** Foundry's chat log is light in both themes. */
export class ChatLog extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "chat", window: { title: "Chat Messages", icon: "fa-solid fa-comments" } };

  #log = h("ol.chat-log.themed.theme-light");

  async _renderHTML() {
    this.#log.replaceChildren(...game.messages.filter(({ visible }) => visible).map(renderMessage));
    return [this.#log];
  }

  async _onFirstRender() {
    Hooks.on("createChatMessage", (message) => void this.updateMessage(message));
    Hooks.on("updateChatMessage", (message) => void this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message) => this.#find(message)?.remove());
  }

  #find({ id }) {
    return this.#log.querySelector(`[data-message-id="${id}"]`);
  }

  async updateMessage(message) {
    const shown = this.#find(message);
    if (!message.visible) return shown?.remove();
    if (shown) return shown.replaceWith(renderMessage(message));
    this.#log.append(renderMessage(message));
    this.scrollBottom();
  }

  async scrollBottom() {
    this.element.scrollTop = this.element.scrollHeight;
  }
}
