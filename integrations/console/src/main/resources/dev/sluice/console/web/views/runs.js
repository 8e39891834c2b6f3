// Runs, newest first.
import { to } from "../core/addresses.js";
import { get } from "../core/api.js";
import { h, sync } from "../core/dom.js";
import { dateTime, simpleName, words } from "../core/format.js";
import { poll } from "../core/poll.js";
import {
  emptyState,
  filter,
  heading,
  pager,
  statusBadge,
  table,
  workflowFilter,
} from "../parts/basics.js";

const STATUSES = ["RUNNING", "PAUSED", "COMPLETED", "FAILED", "CANCELLED"];

export async function runsView({ query, signal }) {
  const address = to.runs;
  const rows = h("tbody", {});
  const list = h(
    "div",
    { class: "card runs" },
    table(["Run", "Status", "Workflow", "Started"], rows),
  );
  const empty =
    query.status || query.after
      ? emptyState("No runs match", "Try another filter.")
      : emptyState("No runs yet", "Start one from its workflow, or from your code.");
  const pages = h("div", {});

  async function refresh() {
    const { items, next } = await get("runs", query);
    sync(rows, items, row);
    sync(pages, [next], () => pager({ next, query, address, first: "Newest", further: "Older" }));
    list.hidden = items.length === 0;
    empty.hidden = items.length > 0;
    return 2000;
  }

  const [workflows] = await Promise.all([get("workflows"), poll(signal, refresh)]);
  const choices = STATUSES.map((status) => [status, words(status)]);
  const actions = [
    workflowFilter(workflows, query, address),
    filter({ name: "status", all: "Any status", choices, query, address }),
  ];
  return h("div", { class: "page" }, heading({ title: "Runs", actions }), list, empty, pages);
}

function row({ workflow, id, status, startedAt, at }) {
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, h("a", { href: to.run(workflow, id) }, h("code", {}, id))),
    h(
      "td",
      {},
      statusBadge(status),
      at.length > 0 && h("span", { class: "aside" }, ` at ${at.join(", ")}`),
    ),
    h("td", { title: workflow }, simpleName(workflow)),
    h("td", { class: "muted" }, h("time", { datetime: startedAt }, dateTime(startedAt))),
  );
}
