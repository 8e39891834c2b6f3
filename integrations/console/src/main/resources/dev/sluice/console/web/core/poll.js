// Keeps a view fresh by asking again. The server holds nothing for a browser, so it never waits for one.
import { changes } from "./api.js";
import { say } from "./dom.js";

const RETRY_MILLIS = 3000;
const trouble = document.getElementById("trouble");

/**
 * Calls `refresh`, which returns how many milliseconds to wait before the next call, until `signal`
 * aborts. Resolves after the first call, or rejects if that fails, to a function that skips a wait.
 */
export async function poll(signal, refresh) {
  let isDue = false;
  let endWait = () => {};
  const hurry = () => {
    isDue = true;
    endWait();
  };

  async function repeat(millis) {
    let complaint = "";
    while (true) {
      await new Promise((resolve) => {
        endWait = resolve;
        if (!document.hidden) setTimeout(resolve, isDue ? 0 : millis);
      });
      if (signal.aborted) return;
      isDue = false;
      try {
        millis = await refresh();
        if (complaint && trouble.textContent === complaint) say(trouble, "");
        complaint = "";
      } catch (error) {
        millis = RETRY_MILLIS;
        complaint = `${error.message} What you see may be out of date.`;
        if (!signal.aborted) say(trouble, complaint);
      }
    }
  }

  signal.addEventListener("abort", () => say(trouble, ""));
  changes.addEventListener("change", hurry, { signal });
  document.addEventListener("visibilitychange", hurry, { signal });
  repeat(await refresh());
  return hurry;
}
