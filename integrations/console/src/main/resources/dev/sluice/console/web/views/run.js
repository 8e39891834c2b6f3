// One run, live: what it needs, its path on the graph, and its timeline.
import { to } from "../core/addresses.js";
import { get } from "../core/api.js";
import { h, sync } from "../core/dom.js";
import { dateTime, plural, simpleName } from "../core/format.js";
import { poll } from "../core/poll.js";
import { graphPanel } from "../graph/panel.js";
import { card, heading, stackTrace, statusBadge } from "../parts/basics.js";
import { pauseList } from "../parts/pauses.js";
import { runActions } from "../parts/run-actions.js";
import { timeline } from "../parts/timeline.js";
import { value } from "../parts/value.js";

const REFRESH_MILLIS = {
  RUNNING: 350,
  PAUSED: 1500,
  FAILED: 3000,
  COMPLETED: 60_000,
  CANCELLED: 60_000,
};

export async function runView({ query, signal }, workflow, id) {
  const graph = graphPanel(workflow);
  const status = h("span", { role: "status" });
  const actions = runActions(workflow, id);
  const pauses = pauseList({ inInbox: false });
  const outcomes = h("div", { class: "stack" });
  let run;

  async function refreshRun() {
    const before = run?.summary.status;
    run = await get("run", { workflow, id });
    sync(status, [run.summary.status], statusBadge);
    actions.update(run.summary.status);
    pauses.update(run.pauses);
    sync(outcomes, [run], outcome, ({ summary, failure, pauseCount }) =>
      JSON.stringify([summary.status, failure, pauseCount]),
    );
    if (before && before !== run.summary.status) hurryTimeline();
    return REFRESH_MILLIS[run.summary.status];
  }

  let page = query.page;
  let hurryTimeline = () => {};
  const events = timeline((wanted) => {
    page = wanted;
    history.replaceState(null, "", to.run(workflow, id, { page }));
    hurryTimeline();
  });

  async function refreshTimeline() {
    const millis = REFRESH_MILLIS[run.summary.status];
    try {
      const answer = await get("timeline", { workflow, id, page });
      events.update(answer);
      graph.showPath(withSnapshot(answer.path, run));
      return answer.behind ? 0 : millis;
    } catch (error) {
      events.explain(`The timeline cannot be shown. ${error.message}`);
      return 3000;
    }
  }

  await poll(signal, refreshRun);
  // The page does not wait for a history, however long it is.
  poll(signal, refreshTimeline).then((hurry) => (hurryTimeline = hurry));
  return h(
    "div",
    { class: "page" },
    heading({
      above: [
        h("a", { href: to.runs({ workflow }) }, "Runs"),
        " of ",
        h("a", { href: to.workflow(workflow) }, simpleName(workflow)),
      ],
      title: id,
      beside: status,
      below: `Started ${dateTime(run.summary.startedAt)}`,
      actions: actions.buttons,
    }),
    actions.refusal,
    h(
      "div",
      { class: "beside-graph" },
      h("div", { class: "stack" }, pauses.element, outcomes),
      graph.element,
      events.element,
    ),
  );
}

/** Marks where the run waits or has failed, which is known even where its events are not. */
function withSnapshot({ nodes, edges }, { summary }) {
  const state = summary.status === "FAILED" ? "FAILED" : "PAUSED";
  return {
    edges,
    nodes: { ...Object.fromEntries(summary.at.map((node) => [node, { state }])), ...nodes },
  };
}

function outcome({ summary, result, failure, pauses, pauseCount }) {
  if (failure) return failureCard(failure);
  if (summary.status === "COMPLETED" && result !== null)
    return card("Result", h("div", { class: "result body" }, value(result)));
  const unseen = pauseCount - pauses.length;
  const inbox = h("a", { href: to.inbox({ workflow: summary.workflow }) }, "the inbox");
  return h(
    "p",
    { class: "card notice", hidden: unseen === 0 },
    `This run has ${plural(unseen, "more pause")} in `,
    inbox,
    ".",
  );
}

function failureCard({ node, attempts, type, message, stackTrace: trace }) {
  const element = card(
    [h("code", {}, node), " failed", attempts > 1 && ` after ${attempts} attempts`],
    h(
      "div",
      { class: "body" },
      h("p", { class: "text" }, message),
      h("code", { class: "muted" }, type),
      stackTrace(trace),
    ),
  );
  element.classList.add("failure");
  return element;
}
