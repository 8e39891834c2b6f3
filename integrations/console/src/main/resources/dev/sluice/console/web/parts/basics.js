// The small parts that views share.
import { h } from "../core/dom.js";
import { simpleName, words } from "../core/format.js";

export function heading({ above, title, beside, below, actions }) {
  return h(
    "header",
    { class: "heading" },
    h(
      "div",
      {},
      above && h("p", { class: "above" }, above),
      h("div", { class: "title" }, h("h1", {}, title), beside),
      below && h("p", { class: "below" }, below),
    ),
    actions && h("div", { class: "actions" }, actions),
  );
}

export function card(title, ...content) {
  return h("section", { class: "card" }, h("header", {}, h("h2", {}, title)), content);
}

export function statusBadge(status) {
  return h("span", { class: "badge", "data-state": status }, words(status));
}

export function emptyState(title, advice, tag = "h2") {
  return h("div", { class: "empty" }, h(tag, {}, title), h("p", {}, advice));
}

export function table(columns, body) {
  const cells = columns.map((column) => h("th", { scope: "col" }, column));
  return h("table", {}, h("thead", {}, h("tr", {}, cells)), body);
}

export function stackTrace(text) {
  return h(
    "details",
    { class: "trace" },
    h("summary", {}, "Stack trace"),
    h("pre", { tabindex: 0 }, text),
  );
}

/** Returns a list to choose from, which puts the choice in the address and goes to the first page. */
export function filter({ name, all, choices, query, address }) {
  const onchange = ({ target }) => {
    location.hash = address({ ...query, after: "", [name]: target.value });
  };
  const options = [["", all], ...choices].map(([value, text]) =>
    h("option", { value, selected: value === query[name] }, text),
  );
  return h("select", { id: `filter-${name}`, "aria-label": words(name), onchange }, options);
}

export function workflowFilter(workflows, query, address) {
  const names = new Set([...workflows.map(({ name }) => name), query.workflow].filter(Boolean));
  const choices = [...names].map((name) => [name, simpleName(name)]);
  return filter({ name: "workflow", all: "All workflows", choices, query, address });
}

/** Returns the links around a page of a listing. Cursors lead one way; the browser's Back, the other. */
export function pager({ next, query, address, first, further }) {
  const link = (text, after) =>
    h("a", { class: "button", href: address({ ...query, after }) }, text);
  return h(
    "nav",
    { class: "pager", "aria-label": "Pages" },
    Boolean(query.after) && link(first, ""),
    Boolean(next) && link(further, next),
  );
}

/** Resolves to whether the user goes ahead. */
export function confirmed({ question, consequence, yes, no }) {
  const dialog = h(
    "dialog",
    { "aria-label": question },
    h("h2", {}, question),
    h("p", {}, consequence),
    h(
      "div",
      { class: "actions" },
      h("button", { onclick: () => dialog.close() }, no),
      h("button", { class: "danger", onclick: () => dialog.close("yes") }, yes),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}
