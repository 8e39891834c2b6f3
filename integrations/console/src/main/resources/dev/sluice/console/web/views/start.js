// The form that starts a run.
import { to } from "../core/addresses.js";
import { get, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { simpleName } from "../core/format.js";
import { schemaForm } from "../form/form.js";
import { card, heading } from "../parts/basics.js";

export async function startView(_, workflow) {
  const { takesInput, inputSchema } = await get("workflow", { workflow });
  const notice = (text) => h("p", { class: "notice" }, text);
  const content =
    takesInput && !inputSchema
      ? notice(
          "The input of this workflow has no schema, so no form can be made for it. Start its runs from code.",
        )
      : [
          !takesInput && notice("This workflow takes no input."),
          startForm(workflow, takesInput ? JSON.parse(inputSchema) : undefined),
        ];
  return h(
    "div",
    { class: "page narrow" },
    heading({
      above: h("a", { href: to.workflow(workflow) }, simpleName(workflow)),
      title: "Start a run",
    }),
    card("Input", content),
  );
}

function startForm(workflow, schema) {
  const id = h("input", { id: "run-id", placeholder: "A random one" });
  const extra = h(
    "div",
    { class: "form-control run-id" },
    h("label", { for: "run-id" }, "Run id (optional)"),
    id,
  );
  async function send(json) {
    const run = await post("start", { workflow, id: id.value }, json);
    location.hash = to.run(workflow, run.id);
  }
  return schemaForm({ schema, name: "Input", action: "Start run", extra, send });
}
