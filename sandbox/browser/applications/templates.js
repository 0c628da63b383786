const compiled = new Map();

async function compile(path) {
  const response = await fetch(path);
  if (!response.ok || path.startsWith("/")) throw new Error(`The template "${path}" does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

export async function getTemplate(path, id = path) {
  if (!compiled.has(path)) compiled.set(path, compile(path));
  const template = await compiled.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices, { hash }) {
  const { selected, blank, sort, localize, valueAttr, labelAttr = "label" } = hash;
  const escape = Handlebars.escapeExpression;
  const chosen = [selected instanceof Set ? [...selected] : (selected ?? [])].flat().map(String);
  const options = Object.entries(choices).map(([key, choice]) => {
    const isObject = typeof choice === "object";
    const attribute = valueAttr ?? (Array.isArray(choices) ? "value" : undefined);
    const label = String(isObject ? choice[labelAttr] : choice);
    return {
      value: String((isObject ? choice[attribute] : undefined) ?? key),
      label: localize ? game.i18n.localize(label) : label,
      group: isObject ? choice[hash.groupAttr ?? "group"] : undefined,
      disabled: isObject && choice.disabled,
    };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") options.unshift({ value: "", label: localize ? game.i18n.localize(blank) : blank });
  const tag = ({ value, label, disabled }) =>
    `<option value="${escape(value)}"${chosen.includes(value) ? " selected" : ""}${disabled ? " disabled" : ""}>${escape(label)}</option>`;
  const groups = [...new Set(options.map(({ group }) => group))].map((name) => {
    const html = options
      .filter(({ group }) => group === name)
      .map(tag)
      .join("");
    return name ? `<optgroup label="${escape(localize ? game.i18n.localize(name) : name)}">${html}</optgroup>` : html;
  });
  return new Handlebars.SafeString(groups.join(""));
}

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  return `${sign && value >= 0 ? "+" : ""}${Number(value).toFixed(decimals)}`;
}

/** Only what core registers, so that a template cannot lean on a function that some game system happens to add. */
export function registerTemplateFunctions() {
  Handlebars.registerHelper({
    selectOptions,
    numberFormat,
    localize: (key, { hash }) =>
      Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    concat: (...values) => new Handlebars.SafeString(values.slice(0, -1).join(values.at(-1).hash.join ?? "")),
    ifThen: (test, yes, no) => (test ? yes : no),
    object: ({ hash }) => hash,
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    lte: (a, b) => a <= b,
    gte: (a, b) => a >= b,
    not: (value) => !value,
    and: (...values) => values.slice(0, -1).every(Boolean),
    or: (...values) => values.slice(0, -1).some(Boolean),
  });
}
