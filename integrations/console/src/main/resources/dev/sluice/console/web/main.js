// Shows the view that the address names.
import { get, takeTokenFromLink } from "./core/api.js";
import { h } from "./core/dom.js";
import { poll } from "./core/poll.js";
import { emptyState } from "./parts/basics.js";
import { inboxView } from "./views/inbox.js";
import { runView } from "./views/run.js";
import { runsView } from "./views/runs.js";
import { startView } from "./views/start.js";
import { workflowView } from "./views/workflow.js";
import { workflowsView } from "./views/workflows.js";

const ROUTES = [
  [/^\/workflows$/, workflowsView],
  [/^\/workflows\/([^/]+)$/, workflowView],
  [/^\/workflows\/([^/]+)\/start$/, startView],
  [/^\/runs$/, runsView],
  [/^\/runs\/([^/]+)\/([^/]+)$/, runView],
  [/^\/inbox$/, inboxView],
];

const main = document.querySelector("main");
let shown = new AbortController();

async function show(navigation) {
  shown.abort();
  shown = new AbortController();
  const { signal } = shown;
  const [path, search] = (location.hash.slice(1) || "/workflows").split("?");
  const view = await build(path, Object.fromEntries(new URLSearchParams(search)), signal);
  if (signal.aborted) return;

  const focusedId = document.activeElement.id;
  main.replaceChildren(view);
  document.title = `${main.querySelector("h1").textContent} · Sluice`;
  for (const link of document.querySelectorAll(".bar nav a")) {
    link.ariaCurrent = path.startsWith(link.hash.slice(1)) ? "page" : null;
  }
  if (navigation) {
    (document.getElementById(focusedId) ?? main).focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

async function build(path, query, signal) {
  const [pattern, view] = ROUTES.find(([pattern]) => pattern.test(path)) ?? [];
  if (!view) return deadEnd("No such page", "The console has nothing at this address.");
  try {
    const names = path.match(pattern).slice(1).map(decodeURIComponent);
    return await view({ query, signal }, ...names);
  } catch (error) {
    if (error.status === 401) {
      return deadEnd(
        "This console needs its link",
        "Open the full link that the application gave when it started. A restart may have changed it.",
      );
    }
    return deadEnd(error.status === 404 ? "Not found" : "This cannot be shown", error.message);
  }
}

function deadEnd(title, reason) {
  return h("div", { class: "page narrow" }, emptyState(title, reason, "h1"));
}

async function countWaiting() {
  const badge = document.getElementById("waiting");
  // The inbox itself says why, where an engine cannot list its pauses.
  const { count, more } = await get("waiting").catch(() => ({ count: 0 }));
  badge.hidden = count === 0;
  badge.textContent = more ? `${count}+` : count;
  return 3000;
}

takeTokenFromLink();
addEventListener("hashchange", show);
show();
poll(new AbortController().signal, countWaiting);
