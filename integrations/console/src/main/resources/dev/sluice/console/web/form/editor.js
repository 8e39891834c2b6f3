// Loads JSON Editor when the first form needs it, and fits it to the content security policy.
import { h } from "../core/dom.js";

const OPTIONS = {
  theme: "sluice",
  disable_collapse: true,
  disable_edit_json: true,
  disable_properties: true,
  disable_array_reorder: true,
  disable_array_delete_all_rows: true,
  disable_array_delete_last_row: true,
  prompt_before_delete: false,
  keep_oneof_values: false,
  show_errors: "never",
};

let library;
let count = 0;

export async function createEditor(holder, schema) {
  const JSONEditor = await (library ??= load());
  // Ids and the names of radio groups derive from this, and a page may have several forms.
  const editor = new JSONEditor(holder, { ...OPTIONS, schema, form_name_root: `form${++count}` });
  await editor.promise;
  return editor;
}

async function load() {
  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error("The form could not be loaded. Reload the page."));
    document.head.append(h("script", { src: "lib/json-editor.js", onload, onerror }));
  });
  const { JSONEditor } = window;
  JSONEditor.defaults.themes.sluice = themeFrom(JSONEditor.AbstractTheme);
  Object.assign(JSONEditor.defaults.languages.en, {
    button_delete_row_title: "Remove",
    button_add_row_title: "+ Add",
  });
  return JSONEditor;
}

/** The library's own themes write inline styles, which the policy forbids. form.css styles this one. */
function themeFrom(AbstractTheme) {
  return class extends AbstractTheme {
    constructor(editor) {
      super(editor, { disable_theme_rules: true });
    }

    getHiddenLabel(text) {
      return h("label", { hidden: true }, text);
    }

    getHiddenText(text) {
      return h("span", { hidden: true }, text);
    }

    getOptInCheckbox() {
      return { checkbox: h("input", { type: "checkbox" }), container: h("span", {}) };
    }

    visuallyHidden(element) {
      element?.classList.add("unseen");
    }

    /** The library's own checks stay silent, since the server's refusal is what counts. */
    addInputError() {}

    afterInputReady(input) {
      if (input.dataset.picker) input.type = input.dataset.picker;
    }

    getHeader(text) {
      return h("div", { class: "group-title" }, text);
    }

    getLabelLike(text) {
      this.lastTitle = text;
      return h("div", { class: "group-title" }, text);
    }

    /** The library asks for this right after its title. */
    getSwitcher(options) {
      const switcher = super.getSwitcher(options);
      switcher.ariaLabel = this.lastTitle;
      return switcher;
    }

    /** The blank choice stands for "not answered yet", which radio buttons show by having none on. */
    getFormRadioControl(label, input) {
      if (input.value === "") return document.createTextNode("");
      return h("label", { class: "option" }, input, label.textContent.trim());
    }

    getFormControl(label, input, ...rest) {
      if (input.dataset.containerFor === "radio") {
        input.role = "radiogroup";
        input.ariaLabel = label.textContent;
      }
      return super.getFormControl(label, input, ...rest);
    }
  };
}
