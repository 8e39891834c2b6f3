// Words for names, numbers and times.

export function simpleName(qualified) {
  return qualified.slice(qualified.lastIndexOf(".") + 1);
}

/** Turns "refundAmount" or "PAUSED" into "Refund amount" or "Paused". */
export function words(name) {
  const spaced = name.replace(/(\p{Ll}|\d)(\p{Lu})/gu, "$1 $2").replaceAll("_", " ");
  return spaced.charAt(0).toUpperCase() + spaced.slice(1).toLowerCase();
}

export function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Returns a node with the index of its item, such as "review[2]". */
export function site({ node, item }) {
  return node + item.map((index) => `[${index}]`).join("");
}

const DATE_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" });

export function dateTime(instant) {
  return DATE_TIME.format(new Date(instant));
}

export function timeOfDay(instant) {
  return TIME.format(new Date(instant));
}

const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
];

export function duration(millis) {
  const [unit, size] = UNITS.find(([, size]) => millis >= size) ?? ["ms", 1];
  return `${Number((millis / size).toFixed(1))} ${unit}`;
}
