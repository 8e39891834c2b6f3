// Reads the JSON Schemas that Sluice writes.

/**
 * Says what a part of `root` is: a record, sealed, map, list, choice, boolean, number or text.
 * `schema` is what remains behind an optional and a reference.
 */
export function classify(part, root) {
  const present = part.anyOf?.[0] ?? part;
  const ref =
    present.$ref &&
    (present.$ref === "#" ? "#" : decodeURIComponent(present.$ref.split("/").at(-1)));
  const schema = !ref ? present : ref === "#" ? root : root.$defs[ref];
  return { kind: kindOf(schema), schema, ref, isOptional: Boolean(part.anyOf) };
}

function kindOf(schema) {
  if (schema.oneOf) return "sealed";
  if (schema.enum) return "choice";
  if (schema.type === "object") return schema.properties ? "record" : "map";
  return (
    { array: "list", boolean: "boolean", integer: "number", number: "number" }[schema.type] ??
    "text"
  );
}

export function variantName(variant) {
  return variant.properties.type.const;
}
