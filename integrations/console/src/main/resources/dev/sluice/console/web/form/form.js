// A form for a schema, which shows a refusal at its field and keeps what was typed.
import { h } from "../core/dom.js";
import { createEditor } from "./editor.js";
import { encode } from "./encode.js";
import { fieldsOf } from "./fields.js";

let refusals = 0;

/**
 * `send` takes the JSON text, and rejects if it is refused. With no `schema` there are no fields but
 * the `extra` ones.
 */
export function schemaForm({ schema, name, action, extra, send }) {
  const holder = h("div", { class: "editor" });
  const footer = h("footer", {}, h("button", { class: "primary" }, action));
  const form = h(
    "form",
    { class: "body", novalidate: true, autocomplete: "off", onsubmit },
    holder,
    extra,
    footer,
  );
  const ready = schema && createEditor(holder, fieldsOf(schema, name));
  ready?.catch((error) => refuse(error.message));
  let clearRefusal = () => {};

  async function onsubmit(event) {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    clearRefusal();
    let fieldAt = () => undefined;
    try {
      const editor = await ready;
      const { json, places } = editor ? encode(schema, editor.getValue()) : {};
      fieldAt = (path) =>
        places?.has(path) && editor.getEditor([editor.root.path, ...places.get(path)].join("."));
      await send(json);
    } catch (error) {
      const field = (error.field && fieldAt(error.field)) || undefined;
      refuse(
        error.field && !field ? `${error.field}: ${error.message}` : error.message,
        field?.container,
      );
    } finally {
      form.ariaBusy = null;
    }
  }

  function refuse(reason, field) {
    const id = `refusal${++refusals}`;
    const message = h("p", { id, class: "refusal", role: "alert" }, reason);
    const input =
      field &&
      [...field.querySelectorAll("input, select, textarea, button")].find(
        (each) => each.offsetParent,
      );
    if (field) field.append(message);
    else footer.before(message);
    if (input) {
      input.ariaInvalid = "true";
      input.setAttribute("aria-describedby", id);
      input.focus();
    }
    clearRefusal = () => {
      message.remove();
      input?.removeAttribute("aria-invalid");
    };
  }

  return form;
}
