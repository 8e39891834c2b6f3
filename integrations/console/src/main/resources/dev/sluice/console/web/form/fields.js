// Turns a schema into the one that JSON Editor builds a form from.
//
// Every field holds text and starts out blank: so no number is rounded, nothing is approved by
// default, and the server alone judges what was entered. encode.js goes the other way.
import { words } from "../core/format.js";
import { classify, variantName } from "./schema.js";

const MOST_RADIOS = 4;
const EXAMPLES = [
  "09:30",
  "09:30+01:00",
  "2030-01",
  "2030-01-31T09:30",
  "2030-01-31T09:30+01:00",
  "PT1H30M",
  "P1Y6M",
];

export function fieldsOf(root, name) {
  const definitions = {};
  const keys = new Map();

  function field(part, name) {
    const { kind, schema, ref, isOptional } = classify(part, root);
    const title = isOptional ? `${name} (optional)` : name;
    const shape = ref ? refer(ref, kind, schema) : shapeOf(kind, schema, isOptional);
    const needsSwitch = isOptional && ["record", "map", "list"].includes(kind);
    return needsSwitch
      ? { title, oneOf: [nothing("Leave out"), { ...shape, title: "Fill in" }] }
      : { ...shape, title };
  }

  // The editor follows a reference only when it has to, which lets a type contain itself.
  function refer(ref, kind, schema) {
    if (!keys.has(ref)) {
      keys.set(ref, `type${keys.size}`);
      definitions[keys.get(ref)] = shapeOf(kind, schema, false);
    }
    return { $ref: `#/definitions/${keys.get(ref)}` };
  }

  function shapeOf(kind, schema, isOptional) {
    switch (kind) {
      case "record":
        return record(
          Object.entries(schema.properties).map(([key, part]) => [key, component(key, part)]),
        );
      case "sealed":
        return {
          oneOf: [
            nothing("Choose…"),
            ...schema.oneOf.map((variant) => field(variant, words(variantName(variant)))),
          ],
        };
      case "list":
        return { type: "array", items: field(schema.items, "Item") };
      case "map": {
        const key = field(schema.propertyNames ?? {}, "Key");
        const entry = record([
          ["key", key],
          ["value", field(schema.additionalProperties, "Value")],
        ]);
        return { type: "array", items: { ...entry, title: "Entry" } };
      }
      case "choice":
        return choice(schema.enum, schema.enum, isOptional);
      case "boolean":
        return choice(["true", "false"], ["Yes", "No"], isOptional);
      case "number":
        return line(schema.type === "integer" ? "A whole number" : "A number");
      default:
        return text(schema);
    }
  }

  function component(key, part) {
    return part.const
      ? { type: "string", enum: [part.const], options: { hidden: true } }
      : field(part, words(key));
  }

  return { ...field(root, name), definitions };
}

function nothing(title) {
  return { type: "null", title };
}

function record(fields) {
  return {
    type: "object",
    properties: Object.fromEntries(fields),
    required: fields.map(([key]) => key),
  };
}

function choice(values, titles, isOptional) {
  const format = !isOptional && values.length <= MOST_RADIOS ? "radio" : "select";
  return {
    type: "string",
    format,
    enum: ["", ...values],
    options: { enum_titles: [isOptional ? "None" : "Choose…", ...titles] },
  };
}

function line(placeholder) {
  return { type: "string", options: { inputAttributes: { placeholder } } };
}

// The editor's own date field has no value while blank, and then cannot tell which variant it is in.
function picker(type) {
  return { type: "string", options: { inputAttributes: { "data-picker": type } } };
}

function text({ format, pattern }) {
  if (format === "date") return picker("date");
  if (format === "date-time") return picker("datetime-local");
  if (format === "uuid") return line("A UUID");
  if (!pattern)
    return { type: "string", format: "textarea", options: { inputAttributes: { rows: 1 } } };
  const example = EXAMPLES.find((text) => new RegExp(pattern).test(text));
  return line(example ? `Such as ${example}` : "");
}
