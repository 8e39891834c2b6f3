// A graph in a frame that scrolls, zooms and can be dragged.
import { get } from "../core/api.js";
import { h, svg } from "../core/dom.js";
import { card } from "../parts/basics.js";
import { draw, light } from "./drawing.js";

const ZOOM_STEP = 1.25;
const SMALLEST_READABLE = 0.7;

/** Returns the panel at once, and a function that lights a path whenever the drawing is there. */
export function graphPanel(workflow) {
  const frame = h("div", {
    class: "frame",
    tabindex: 0,
    role: "group",
    "aria-label": "Graph; arrow keys scroll it",
  });
  const element = card("Graph", frame, legend());
  element.classList.add("graph-panel");
  const drawn = get("drawing", { workflow }).then(
    (drawing) => mount(drawing, frame, element.querySelector("header")),
    (error) => frame.replaceChildren(h("p", { class: "notice" }, error.message)),
  );

  let followed;
  async function showPath(path) {
    const picture = await drawn;
    const active = picture && light(picture, path);
    if (active && active !== followed) requestAnimationFrame(() => reveal(frame, active));
    followed = active;
  }

  return { element, showPath };
}

function mount(drawing, frame, header) {
  const picture = draw(drawing);
  let scale = 1;

  function zoomTo(wanted) {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = frame;
    scale = Math.min(2.5, Math.max(0.05, wanted));
    picture.setAttribute("width", Math.floor(drawing.width * scale));
    picture.setAttribute("height", Math.floor(drawing.height * scale));
    frame.scrollTo(
      ((scrollLeft + clientWidth / 2) / scrollWidth) * frame.scrollWidth - clientWidth / 2,
      ((scrollTop + clientHeight / 2) / scrollHeight) * frame.scrollHeight - clientHeight / 2,
    );
  }

  // The style sheet gives the panel the whole width while this button is pressed.
  function widen({ currentTarget: button }) {
    button.ariaPressed = button.ariaPressed !== "true";
    zoomTo(scale);
    button.scrollIntoView({ block: "nearest" });
  }

  const tallest = () => parseFloat(getComputedStyle(frame).maxHeight);
  const fitting = () => Math.min(1, frame.clientWidth / drawing.width, tallest() / drawing.height);
  const button = (text, name, wanted) =>
    h("button", { "aria-label": name, onclick: () => zoomTo(wanted()) }, text);
  header.append(
    h(
      "div",
      { class: "zoom" },
      button("−", "Zoom out", () => scale / ZOOM_STEP),
      button("+", "Zoom in", () => scale * ZOOM_STEP),
      button("Fit", "Fit the whole graph", fitting),
      h("button", { class: "widen", "aria-pressed": "false", onclick: widen }, "Wide"),
    ),
  );

  frame.append(picture);
  panOnDrag(frame);
  // The frame has a width only once its view is on the page.
  const sized = new ResizeObserver(() => {
    if (frame.clientWidth === 0) return;
    sized.disconnect();
    requestAnimationFrame(() => {
      zoomTo(Math.max(SMALLEST_READABLE, fitting()));
      reveal(frame, picture.querySelector(".followed") ?? picture.querySelector(".mark.start"));
    });
  });
  sized.observe(frame);
  return picture;
}

/** Scrolls the frame, and never the page, until a part of the graph can be seen. */
function reveal(frame, part) {
  frame.querySelector(".followed")?.classList.remove("followed");
  part.classList.add("followed");
  const outer = frame.getBoundingClientRect();
  const inner = part.getBoundingClientRect();
  const offset = (low, high) =>
    inner[low] >= outer[low] && inner[high] <= outer[high]
      ? 0
      : (inner[low] + inner[high] - outer[low] - outer[high]) / 2;
  frame.scrollBy(offset("left", "right"), offset("top", "bottom"));
}

function panOnDrag(frame) {
  frame.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 1)
      frame.scrollBy(-event.movementX, -event.movementY);
  });
}

function legend() {
  const sample = (kind) =>
    svg(
      "svg",
      { class: "arrow", "data-kind": kind, width: 22, height: 8 },
      svg("path", { class: "line", d: "M0 4h22" }),
    );
  const keys = {
    NEXT: "next or route",
    DEFAULT: "default",
    ERROR: "error",
    EXPIRY: "expiry or loop limit",
  };
  return h(
    "ul",
    { class: "legend" },
    Object.entries(keys).map(([kind, text]) => h("li", {}, sample(kind), text)),
  );
}
