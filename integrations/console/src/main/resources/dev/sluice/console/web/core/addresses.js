// The address of each view.
import { search } from "./api.js";

const part = encodeURIComponent;

export const to = {
  workflows: () => "#/workflows",
  workflow: (name) => `#/workflows/${part(name)}`,
  start: (name) => `#/workflows/${part(name)}/start`,
  runs: (query) => `#/runs${search(query)}`,
  run: (workflow, id, query) => `#/runs/${part(workflow)}/${part(id)}${search(query)}`,
  inbox: (query) => `#/inbox${search(query)}`,
};
