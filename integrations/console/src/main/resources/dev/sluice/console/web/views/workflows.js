// The engine's workflows.
import { to } from "../core/addresses.js";
import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { plural, simpleName } from "../core/format.js";
import { emptyState, heading } from "../parts/basics.js";

export async function workflowsView() {
  const workflows = await get("workflows");
  return h(
    "div",
    { class: "page" },
    heading({ title: "Workflows" }),
    workflows.length > 0
      ? h("ul", { class: "tiles" }, workflows.map(tile))
      : emptyState(
          "No workflows yet",
          "A workflow appears here once its runner is created on this engine.",
        ),
  );
}

function tile({ name, nodes, pauses }) {
  const size = [plural(nodes, "node"), pauses > 0 && plural(pauses, "pause")]
    .filter(Boolean)
    .join(" · ");
  return h(
    "li",
    { class: "card" },
    h("h2", {}, h("a", { href: to.workflow(name) }, simpleName(name))),
    h("code", { class: "muted" }, name),
    h(
      "footer",
      {},
      h("span", { class: "muted" }, size),
      h("a", { href: to.runs({ workflow: name }) }, "Runs"),
      h("a", { href: to.start(name) }, "Start"),
    ),
  );
}
