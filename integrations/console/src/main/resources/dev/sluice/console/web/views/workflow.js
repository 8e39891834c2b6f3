// One workflow: its graph, its budget, and its nodes in words.
import { to } from "../core/addresses.js";
import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { simpleName } from "../core/format.js";
import { graphPanel } from "../graph/panel.js";
import { card, heading, table } from "../parts/basics.js";

export async function workflowView(_, name) {
  const graph = graphPanel(name);
  const workflow = await get("workflow", { workflow: name });
  return h(
    "div",
    { class: "page" },
    heading({
      above: h("a", { href: to.workflows() }, "Workflows"),
      title: simpleName(name),
      below: h("code", {}, name),
      actions: [
        h("a", { class: "button", href: to.runs({ workflow: name }) }, "Runs"),
        h("a", { class: "button primary", href: to.start(name) }, "Start a run"),
      ],
    }),
    h("div", { class: "beside-graph" }, budget(workflow), graph.element, nodes(workflow)),
  );
}

function budget({ waiting, longest }) {
  const figure = (name, text, note) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, h("b", {}, text), note));
  return card(
    "Budget of one run",
    h(
      "dl",
      { class: "figures body" },
      figure(
        "Longest run",
        longest ?? "No bound",
        longest ? "by timeouts and expiries" : "not every node has a time limit",
      ),
      figure("Longest wait", waiting, "in delays and between retries"),
    ),
  );
}

function nodes(workflow) {
  const lines = (texts, attributes) => texts.map((text) => h("div", attributes, text));
  const rows = workflow.nodes.map(({ path, rules, exits, calls }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("code", {}, path), lines(rules, { class: "aside" })),
      h("td", {}, lines(exits, { class: "exit" })),
      h("td", {}, calls),
    ),
  );
  const element = card("Nodes", table(["Node", "Goes to", "Most calls"], h("tbody", {}, rows)));
  element.classList.add("nodes");
  return element;
}
