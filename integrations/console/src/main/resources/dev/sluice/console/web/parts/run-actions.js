// The buttons that cancel and resume a run.
import { post } from "../core/api.js";
import { h, say } from "../core/dom.js";
import { confirmed } from "./basics.js";

const CANCEL = {
  question: "Cancel this run?",
  consequence:
    "Its nodes are interrupted and its pauses are closed. A cancelled run cannot be resumed.",
  yes: "Cancel the run",
  no: "Keep it",
};
const REPEAT = {
  question: "Call an at-most-once node again?",
  consequence:
    "It may already have done its work, and would then do it twice. Check that it has not before you go on.",
  yes: "Call it again",
  no: "Leave it",
};

export function runActions(workflow, id) {
  const refusal = h("p", { class: "refusal", role: "alert", hidden: true });
  const cancel = button(
    "Cancel run",
    "",
    async () => (await confirmed(CANCEL)) && post("cancel", { workflow, id }),
  );
  const repeat = button(
    "Resume and repeat…",
    "danger",
    async () => (await confirmed(REPEAT)) && post("resume", { workflow, id, repeat: true }),
  );
  const resume = button("Resume", "primary", () =>
    post("resume", { workflow, id }).catch((error) => {
      // The engine refuses to call an at-most-once node again unasked.
      repeat.hidden = error.status !== 409;
      throw error;
    }),
  );

  function button(text, style, act) {
    const onclick = () => {
      say(refusal, "");
      act().catch((error) => say(refusal, error.message));
    };
    return h("button", { class: style, hidden: true, onclick }, text);
  }

  function update(status) {
    cancel.hidden = status !== "RUNNING" && status !== "PAUSED";
    resume.hidden = status !== "FAILED";
    repeat.hidden ||= resume.hidden;
  }

  return { buttons: [cancel, repeat, resume], refusal, update };
}
