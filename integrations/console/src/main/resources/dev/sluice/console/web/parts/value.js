// Shows a value from a run, which the server has made into objects, arrays and text.
import { h } from "../core/dom.js";

const PREVIEW_LENGTH = 72;

export function value(tree) {
  if (tree === null) return h("span", { class: "muted" }, "none");
  if (typeof tree === "string") return h("span", { class: "text" }, tree);
  const entries = Object.entries(tree);
  if (entries.length === 0) return h("span", { class: "muted" }, "empty");
  if (Array.isArray(tree)) {
    return h(
      "ol",
      { class: "items" },
      tree.map((item) => h("li", {}, value(item))),
    );
  }
  const fields = entries.map(([name, field]) => [h("dt", {}, name), h("dd", {}, value(field))]);
  return h("dl", { class: "fields" }, fields);
}

/** Returns a value as one line, which opens if there is more to see. */
export function foldedValue(tree) {
  const line = oneLine(tree);
  if (line.length <= PREVIEW_LENGTH) return h("div", { class: "preview text" }, line);
  const summary = h("summary", { class: "preview" }, line.slice(0, 3 * PREVIEW_LENGTH));
  const details = h("details", { class: "folded" }, summary);
  details.addEventListener("toggle", () => details.append(h("div", {}, value(tree))), {
    once: true,
  });
  return details;
}

function oneLine(tree, isNested = false) {
  if (tree === null) return "none";
  if (typeof tree === "string") return tree || '""';
  if (Array.isArray(tree)) return `[${tree.map((item) => oneLine(item, true)).join(", ")}]`;
  const fields = Object.entries(tree).map(([name, field]) => `${name}: ${oneLine(field, true)}`);
  return isNested || fields.length === 0 ? `{${fields.join(", ")}}` : fields.join(", ");
}
