// Calls the console's API, with the token from its link.
const TOKEN_KEY = `sluice-token:${location.pathname}`;

/** Fires "change" once a request has changed something in the engine. */
export const changes = new EventTarget();

/** Keeps the token, and takes it out of the address so that addresses are safe to pass on. */
export function takeTokenFromLink() {
  const token = new URLSearchParams(location.search).get("token");
  if (token && /^[\w-]+$/.test(token)) {
    localStorage.setItem(TOKEN_KEY, token);
    history.replaceState(null, "", location.pathname + location.hash);
  }
}

export function get(endpoint, parameters) {
  return call(endpoint, parameters, {});
}

export async function post(endpoint, parameters, json) {
  const answer = await call(endpoint, parameters, { method: "POST", body: json });
  changes.dispatchEvent(new Event("change"));
  return answer;
}

/** Returns "?a=1&b=2" for the parameters that have a value, or nothing if none has. */
export function search(parameters = {}) {
  const text = String(new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)));
  return text && `?${text}`;
}

/** Rejects with an Error that has the HTTP `status`, and the `field` of a form that is at fault. */
async function call(endpoint, parameters, request) {
  const headers = {
    Authorization: `Bearer ${localStorage.getItem(TOKEN_KEY)}`,
    "Content-Type": "application/json",
  };
  const response = await fetch(`api/${endpoint}${search(parameters)}`, {
    ...request,
    headers,
  }).catch((cause) => {
    throw new Error("The console cannot be reached.", { cause });
  });
  if (response.ok) return response.json();
  const problem = await response.json().catch(() => ({ message: `HTTP ${response.status}` }));
  throw Object.assign(new Error(problem.message), {
    status: response.status,
    field: problem.field,
  });
}
