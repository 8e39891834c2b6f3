// What happened in a run, a page at a time.
import { h, say, sync } from "../core/dom.js";
import { dateTime, duration, site, timeOfDay, words } from "../core/format.js";
import { card, stackTrace } from "./basics.js";
import { foldedValue } from "./value.js";

const valueOf = ({ detail }) => detail !== null && foldedValue(detail);
const ofAttempt = ({ attempt }) => (attempt > 1 ? ` on attempt ${attempt}` : "");

// For each kind of row: the state that colours it, what it says, and what goes under that.
const KINDS = {
  RUN_STARTED: (row) => ["DONE", "Run started", valueOf(row)],
  RUN_RESUMED: () => ["DONE", "Run resumed"],
  RUN_ENDED: ({ detail }) => [detail, `Run ${words(detail).toLowerCase()}`],
  DELAYED: ({ detail }) => ["WAITING", `waits ${detail}`],
  NODE_STARTED: ({ attempt }) => [
    "STARTED",
    attempt > 1 ? `started attempt ${attempt}` : "started",
  ],
  NODE_SUCCEEDED: (row) => ["DONE", `finished${ofAttempt(row)}`, valueOf(row)],
  ATTEMPT_FAILED: (row) => ["FAILED", `failed${ofAttempt(row)}`, failure(row.detail)],
  RETRY_PLANNED: ({ detail }) => ["WAITING", `tries again in ${detail.replace(/(\.\d)\d+/, "$1")}`],
  NODE_CANCELLED: () => ["CANCELLED", "was cancelled"],
  ROUTED: ({ detail }) => ["DONE", ["routed on ", h("code", { class: "chip" }, detail ?? '""')]],
  LOOP_LIMIT_REACHED: ({ detail }) => ["WAITING", `reached its loop bound of ${detail}`],
  PAUSED: (row) => ["PAUSED", "asked", valueOf(row)],
  PAUSE_EXPIRED: () => ["EXPIRED", "expired with no reply"],
  EMITTED: ({ detail }) => ["STARTED", "emitted", h("div", { class: "emitted text" }, detail)],
};
const OUTCOMES = new Set(["NODE_SUCCEEDED", "ATTEMPT_FAILED", "PAUSED"]);

/** `turnTo` takes the number of a page, or nothing to follow the latest. */
export function timeline(turnTo) {
  const gap = h("p", { class: "notice", hidden: true });
  const list = h("ol", { class: "timeline" });
  const position = h("span", { class: "aside" });
  let current = { page: 1, pages: 1 };
  const turn = (text, page) => h("button", { onclick: () => turnTo(page()) }, text);
  const back = [turn("First", () => 1), turn("Earlier", () => current.page - 1)];
  const on = [turn("Later", () => current.page + 1), turn("Latest", () => undefined)];
  const pager = h(
    "nav",
    { class: "pager", "aria-label": "Pages of the timeline", hidden: true },
    position,
    back,
    on,
  );

  function update(page) {
    current = page;
    say(gap, page.gap);
    sync(list, fold(page.rows), entry);
    pager.hidden = page.pages === 1;
    position.textContent = `Page ${page.page} of ${page.pages}${page.behind ? "+" : ""}`;
    for (const button of back) button.disabled = page.page === 1;
    for (const button of on) button.disabled = page.page === page.pages;
  }

  return { element: card("Timeline", gap, pager, list), update, explain: (why) => say(gap, why) };
}

/** Gives each outcome the time that it took, and lets it stand for a start just before it. */
function fold(rows) {
  const starts = new Map();
  const folded = [];
  rows.forEach((row, index) => {
    const start = OUTCOMES.has(row.kind) ? starts.get(site(row)) : undefined;
    if (row.kind === "NODE_STARTED" || row.kind === "PAUSED") starts.set(site(row), row);
    else if (start) starts.delete(site(row));
    if (start?.kind === "NODE_STARTED" && start === rows[index - 1]) folded.pop();
    folded.push({ ...row, index, took: start && new Date(row.at) - new Date(start.at) });
  });
  return folded;
}

function entry(row) {
  const [state, saying, under] = KINDS[row.kind](row);
  const who = Boolean(row.node) && [h("code", {}, site(row)), " "];
  const took = row.took > 0 && h("span", { class: "muted" }, ` · ${duration(row.took)}`);
  return h(
    "li",
    { "data-state": state },
    h("div", {}, h("p", {}, who, saying, took), under),
    h("time", { datetime: row.at, title: dateTime(row.at) }, timeOfDay(row.at)),
  );
}

function failure(trace) {
  return trace && [h("div", { class: "cause text" }, trace.split("\n", 1)[0]), stackTrace(trace)];
}
