const CASTS = { String, Number, Boolean: (value) => value === "true" || value === true, JSON: JSON.parse };

function valueOf(field) {
  const { dtype } = field.dataset;
  if (field.type === "checkbox") {
    return field.hasAttribute("value") && dtype !== "Boolean" ? (field.checked ? field.value : null) : field.checked;
  }
  if (field.type === "select-multiple") return [...field.selectedOptions].map((option) => option.value);
  const type = dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String");
  if (field.value === "" && type !== "String") return null;
  return type === "String" && typeof field.value === "string" ? field.value.trim() : CASTS[type](field.value);
}

/** As in Foundry, `object` is flat (dotted names are not expanded) and a repeated name gives an array. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const fields = [...form.elements].filter(
      (field) =>
        field.name &&
        !field.matches("button, fieldset") &&
        (disabled || !field.matches(":disabled")) &&
        (readonly || !field.readOnly),
    );
    for (const name of new Set(fields.map((field) => field.name))) {
      const named = fields.filter((field) => field.name === name);
      const chosen = named.find((field) => field.checked);
      if (named[0].type === "radio") this.set(name, chosen ? valueOf(chosen) : null);
      else this.set(name, named.length > 1 ? named.map(valueOf) : valueOf(named[0]));
    }
  }

  set(name, value) {
    this.object[name] = value;
    super.set(name, value instanceof Array ? JSON.stringify(value) : value);
  }
}
