// Draws a graph that the server has laid out, and lights a run's path on it.
import { svg } from "../core/dom.js";
import { words } from "../core/format.js";

const CORNER = 8;
const HEAD = 7;

// So that colour is not the only sign of a state.
const SIGNS = {
  RUNNING: "▸",
  PAUSED: "?",
  WAITING: "…",
  FAILED: "!",
  EXPIRED: "–",
  CANCELLED: "–",
  DONE: "✓",
};

export function draw({ width, height, boxes, arrows }) {
  // A child's box lies under its arrows, and labels lie over every line.
  return svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    boxes.filter(({ kind }) => kind === "child").map(box),
    svg("g", { class: "arrows" }, arrows.map(arrow)),
    arrows.filter(({ label }) => label).map(label),
    boxes.filter(({ kind }) => kind !== "child").map(box),
  );
}

/** Returns the first node that is at work or needs attention, if there is one. */
export function light(picture, { nodes, edges }) {
  const taken = new Set(edges);
  const standings = new Map(Object.entries(nodes));
  picture.classList.add("of-run");
  // Only what has changed is touched, as a large graph is slow to paint again.
  for (const part of picture.querySelectorAll("[data-edge]")) {
    if (part.matches(".taken") === taken.has(part.dataset.edge)) continue;
    part.classList.toggle("taken");
    // Lines share stretches, so those that were taken go on top.
    if (part.matches(".arrow.taken")) part.parentNode.append(part);
  }
  for (const node of picture.querySelectorAll("[data-node]")) {
    const { state = "UNREACHED", calls = 0 } = standings.get(node.dataset.node) ?? {};
    if (node.dataset.state === state && node.dataset.calls === String(calls)) continue;
    Object.assign(node.dataset, { state, calls });
    node.querySelector("title").textContent = `${node.dataset.node}: ${words(state).toLowerCase()}`;
    const sign = (SIGNS[state] ?? "") + (calls > 1 ? ` ×${calls}` : "");
    node.querySelector(".tally").replaceChildren(sign && tally(sign));
  }
  return ["RUNNING", "PAUSED", "WAITING", "FAILED"]
    .map((state) => picture.querySelector(`.node:not(.child)[data-state=${state}]`))
    .find(Boolean);
}

function box({ id, kind, title, rules, area }) {
  const { width, height } = area;
  const transform = `translate(${area.x} ${area.y})`;
  if (["start", "end", "fail", "jump"].includes(kind)) {
    return svg("g", { class: `mark ${kind}`, "data-edge": id, transform }, pill(area, title));
  }
  const x = kind === "child" ? 18 : width / 2;
  return svg(
    "g",
    { class: `node ${kind}`, "data-node": id, transform },
    svg("title", {}, id),
    svg("rect", { class: "box", width, height, rx: kind === "pause" ? 18 : 7 }),
    svg("text", { class: "name", x, y: 19 }, title),
    rules.map((rule, line) => svg("text", { class: "rule", x, y: 37 + 15 * line }, rule)),
    svg("g", { class: "tally", transform: `translate(${width + 6} -6)` }),
  );
}

// It grows to the left, as a node may stand at the picture's right edge.
function tally(sign) {
  const width = 10 + 6.5 * sign.length;
  return svg("g", { transform: `translate(${-width} 0)` }, pill({ width, height: 16 }, sign));
}

function pill({ width, height }, text) {
  return [
    svg("rect", { width, height, rx: height / 2 }),
    svg("text", { x: width / 2, y: height / 2 }, text),
  ];
}

function label({ id, kind, label: { text, full, area } }) {
  const transform = `translate(${area.x} ${area.y})`;
  return svg(
    "g",
    { class: "label", "data-kind": kind, "data-edge": id, transform },
    svg("title", {}, full),
    pill(area, text),
  );
}

function arrow({ id, kind, points }) {
  const [before, tip] = points.slice(-2);
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: "arrow", "data-kind": kind, "data-edge": id },
    svg("path", {
      class: "line",
      d: rounded([...points.slice(0, -1), towards(tip, before, HEAD)]),
    }),
    svg("path", {
      class: "head",
      d: `M0 0l-${HEAD} -4v8z`,
      transform: `translate(${tip.x} ${tip.y}) rotate(${degrees})`,
    }),
  );
}

function rounded(points) {
  const at = ({ x, y }) => `${x} ${y}`;
  const corners = points.slice(1, -1).map((corner, index) => {
    const [from, to] = [points[index], points[index + 2]].map((end) =>
      towards(corner, end, CORNER),
    );
    return `L${at(from)}Q${at(corner)} ${at(to)}`;
  });
  return `M${at(points[0])}${corners.join("")}L${at(points.at(-1))}`;
}

/** Returns the point `distance` along the way, and at most halfway. */
function towards(from, to, distance) {
  const share = Math.min(0.5, distance / Math.hypot(to.x - from.x, to.y - from.y));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
