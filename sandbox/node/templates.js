import Handlebars from "handlebars";

const compiled = new WeakMap();

const COMPARISONS = {
  ...{ eq: (a, b) => a === b, ne: (a, b) => a !== b, lt: (a, b) => a < b, gt: (a, b) => a > b },
  ...{ lte: (a, b) => a <= b, gte: (a, b) => a >= b, not: (a) => !a },
  and: (...args) => args.slice(0, -1).every(Boolean),
  or: (...args) => args.slice(0, -1).some(Boolean),
  concat: (...args) => args.slice(0, -1).join(""),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  ifThen: (test, yes, no) => (test ? yes : no),
};

/** Real Handlebars with core's simple helpers, so that chat cards have their content without a page. */
export function installTemplates({ globals, game }, module) {
  const localize = (key, { hash }) =>
    Object.keys(hash).length ? game.i18n.format(key, hash) : game.i18n.localize(key);
  const [helpers, partials] = [{ ...COMPARISONS, localize }, {}];
  const options = { helpers, partials, allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };
  const register = (into) => (name, value) => Object.assign(into, typeof name === "string" ? { [name]: value } : name);

  async function getTemplate(path, id = path) {
    const tree = module.template(path);
    if (!compiled.has(tree)) compiled.set(tree, Handlebars.compile(tree));
    partials[id] = compiled.get(tree);
    return (data) => compiled.get(tree)(data, options);
  }
  const { escapeExpression, SafeString } = Handlebars;
  globals.Handlebars = {
    escapeExpression,
    SafeString,
    registerHelper: register(helpers),
    registerPartial: register(partials),
  };
  globals.foundry.applications.handlebars = {
    getTemplate,
    renderTemplate: async (path, data) => (await getTemplate(path))(data),
    loadTemplates: (paths) =>
      Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id))),
  };
}
