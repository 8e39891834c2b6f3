// Turns what a form holds into JSON for its schema.
import { classify, variantName } from "./schema.js";

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
const quote = JSON.stringify;

/**
 * Returns the `json` text, and the `places`: for each path that a refusal can name, such as
 * "lines[2].amount", the steps to its field in the form.
 */
export function encode(root, entered) {
  const places = new Map();

  // Returns undefined for what was left blank, so that the server says whether it may be.
  function write(part, value, path, place) {
    places.set(path, place);
    const { kind, schema, isOptional } = classify(part, root);
    if (value === null || value === undefined) return undefined;
    const inside = (key) => (path ? `${path}.${key}` : key);
    const components = ({ properties }) =>
      object(
        Object.entries(properties).map(([key, of]) => [
          key,
          write(of, value[key], inside(key), [...place, key]),
        ]),
      );
    switch (kind) {
      case "record":
        return components(schema);
      case "sealed":
        return components(schema.oneOf.find((variant) => variantName(variant) === value.type));
      case "list":
        return `[${value.map((item, at) => write(schema.items, item, `${path}[${at}]`, [...place, at]) ?? "null")}]`;
      case "map":
        return object(
          value.map(({ key, value }, at) => [
            key,
            write(schema.additionalProperties, value, inside(key), [...place, at, "value"]) ??
              "null",
          ]),
        );
      default:
        return scalar(kind, schema, value, isOptional);
    }
  }

  return { json: write(root, entered, "", []) ?? "null", places };
}

function object(fields) {
  return `{${fields.filter(([, json]) => json).map(([key, json]) => `${quote(key)}:${json}`)}}`;
}

function scalar(kind, { format, pattern }, text, isOptional) {
  const isFreeText = kind === "text" && !format && !pattern;
  if (text === "") return isFreeText && !isOptional ? quote("") : undefined;
  if (kind === "boolean") return text;
  if (kind === "number" && NUMBER.test(text.trim())) return text.trim();
  return quote(format === "date-time" ? new Date(text) : text);
}
