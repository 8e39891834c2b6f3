// The open pauses of every run, oldest first.
import { to } from "../core/addresses.js";
import { get } from "../core/api.js";
import { h, sync } from "../core/dom.js";
import { poll } from "../core/poll.js";
import { emptyState, heading, pager, workflowFilter } from "../parts/basics.js";
import { pauseList } from "../parts/pauses.js";

export async function inboxView({ query, signal }) {
  const address = to.inbox;
  const pauses = pauseList({ inInbox: true });
  const empty = emptyState("Nothing is waiting", "When a run asks a question, it appears here.");
  const pages = h("div", {});

  async function refresh() {
    const { items, next } = await get("pauses", query);
    pauses.update(items);
    sync(pages, [next], () => pager({ next, query, address, first: "Oldest", further: "Newer" }));
    empty.hidden = items.length > 0;
    return 2000;
  }

  const [workflows] = await Promise.all([get("workflows"), poll(signal, refresh)]);
  return h(
    "div",
    { class: "page narrow" },
    heading({ title: "Inbox", actions: workflowFilter(workflows, query, address) }),
    pauses.element,
    empty,
    pages,
  );
}
