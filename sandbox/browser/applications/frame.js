import { h, iconButton } from "../html.js";

/** Reports a pointer's travel from where it went down until it is released. */
function follow(down, onMove) {
  const move = (event) => onMove(event.clientX - down.clientX, event.clientY - down.clientY);
  window.addEventListener("pointermove", move);
  window.addEventListener("pointerup", () => window.removeEventListener("pointermove", move), { once: true });
}

/** Fills an application's element with a header, a content area and a resize handle, and returns them. */
export function buildFrame(app, element) {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const icon = h("i.window-icon");
  const title = h("h1.window-title");
  const close = iconButton("Close Window", "fa-solid fa-xmark", null, { "data-action": "close" });
  const controls = iconButton("Toggle Controls", "fa-solid fa-ellipsis-vertical", null, {
    "data-action": "toggleControls",
  });
  for (const button of [close, controls]) button.classList.add("header-control");
  const header = h("header.window-header", {}, icon, title, controls, close);
  const controlsDropdown = h("menu.controls-dropdown");
  const content = h([contentTag, "window-content", ...contentClasses].join("."));
  const resize = resizable ? h("div.window-resize-handle") : undefined;
  element.append(header, controlsDropdown, content, ...(resize ? [resize] : []));

  header.addEventListener("pointerdown", (event) => {
    if (event.target.closest("button")) return;
    const { left, top } = app.position;
    follow(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  header.addEventListener("dblclick", () => minimizable && (app.minimized ? app.maximize() : app.minimize()));
  resize?.addEventListener("pointerdown", (event) => {
    const { offsetWidth, offsetHeight } = element;
    follow(event, (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy }));
  });
  return { header, icon, title, close, controls, controlsDropdown, content, resize };
}

/** Sizes the element, then keeps it on the screen, centred where no place is given. */
export function fit(element, position) {
  const size = (value) => (typeof value === "number" ? `${value}px` : "");
  Object.assign(element.style, { width: size(position.width), height: size(position.height) });
  const place = (value, room) => Math.max(0, Math.min(value ?? room / 2, room));
  const left = place(position.left, innerWidth - element.offsetWidth);
  const top = place(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
