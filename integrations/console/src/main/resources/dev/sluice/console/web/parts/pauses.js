// Open pauses, each with its question and the form for its reply.
import { to } from "../core/addresses.js";
import { post } from "../core/api.js";
import { h, sync } from "../core/dom.js";
import { dateTime, simpleName, site } from "../core/format.js";
import { schemaForm } from "../form/form.js";
import { value } from "./value.js";

/**
 * Returns a list, and a function that brings it up to date. A card that somebody has begun to fill
 * in stays when its pause closes, so that the next one never slides under their hand.
 */
export function pauseList({ inInbox }) {
  const element = h("div", { class: "stack" });
  const begun = new Set();
  let shown = [];

  function create(pause) {
    // The inbox keeps an answered card as a receipt, where a run has its timeline.
    const card = pauseCard(pause, inInbox, () =>
      inInbox ? begun.add(pause.id) : begun.delete(pause.id),
    );
    card.addEventListener("input", () => begun.add(pause.id));
    return card;
  }

  function update(pauses) {
    const open = new Set(pauses.map(({ id }) => id));
    const kept = shown.filter(({ id }) => open.has(id) || begun.has(id));
    shown = [...kept, ...pauses.filter((pause) => !kept.some(({ id }) => id === pause.id))];
    sync(element, shown, create, ({ id }) => id);
  }

  return { element, update };
}

function pauseCard(pause, linksToRun, onAnswered) {
  const { workflow, runId, expiresAt } = pause;
  const form = schemaForm({
    schema: JSON.parse(pause.schema),
    name: "Reply",
    action: "Send reply",
    send,
  });

  async function send(json) {
    try {
      await post("reply", { workflow, pause: pause.id }, json);
    } catch (error) {
      if (error.status !== 410) throw error;
      throw new Error(
        "Your reply was not taken: this pause was already answered, expired or was cancelled.",
      );
    }
    onAnswered();
    const receipt = h("p", { class: "receipt", role: "status", tabindex: -1 }, "Reply sent.");
    form.replaceWith(receipt);
    receipt.parentElement.classList.add("answered");
    receipt.focus();
  }

  const run = h("a", { href: to.run(workflow, runId) }, `${simpleName(workflow)} · ${runId}`);
  return h(
    "section",
    { class: "card pause" },
    h(
      "header",
      {},
      h("h2", {}, h("code", {}, site(pause)), " asks"),
      linksToRun && run,
      expiresAt && h("span", { class: "aside" }, `Expires ${dateTime(expiresAt)}`),
    ),
    pause.question !== null && h("div", { class: "question body" }, value(pause.question)),
    form,
  );
}
