import ts from "typescript";
import { filesIn, readText, root } from "../../tools/module.js";

/** Stands for the part of a string that is only known at run time. */
export const ANY = "\0";

/** Everything that an expression can evaluate to, as far as its own text and the file's constants tell. */
function valuesOf(node, constants) {
  const values = (inner) => valuesOf(inner, constants);
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isIdentifier(node)) return [constants.get(node.text) ?? ANY];
  if (ts.isConditionalExpression(node)) return [...values(node.whenTrue), ...values(node.whenFalse)];
  if (!ts.isTemplateExpression(node)) return [ANY];
  return node.templateSpans.reduce(
    (heads, { expression, literal }) =>
      heads.flatMap((head) => values(expression).map((it) => head + it + literal.text)),
    [node.head.text],
  );
}

/** The function that takes this as its first argument, or the property or variable that it is the value of. */
function holderOf(node) {
  const { parent } = node;
  if (ts.isConditionalExpression(parent) && parent.condition !== node) return holderOf(parent);
  if (ts.isPropertyAssignment(parent) || ts.isVariableDeclaration(parent)) return parent.name.text;
  if (ts.isCallExpression(parent) && parent.arguments[0] === node)
    return (parent.expression.name ?? parent.expression).text;
}

/** The strings in a script, each `{ text, holder }`. Comments, imports and types do not count. */
export function scriptStrings(source, constants = new Map()) {
  const file = ts.createSourceFile("file.ts", source, ts.ScriptTarget.Latest, true);
  const known = new Map(constants);
  for (const { name, initializer } of file.statements.flatMap((it) => it.declarationList?.declarations ?? [])) {
    if (initializer && ts.isStringLiteral(initializer)) known.set(name.text, initializer.text);
  }
  const found = [];
  (function visit(node) {
    if (ts.isImportDeclaration(node) || ts.isLiteralTypeNode(node)) return;
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) {
      found.push(...valuesOf(node, known).map((text) => ({ text, holder: holderOf(node) })));
    }
    ts.forEachChild(node, visit);
  })(file);
  return found;
}

/** The quoted strings in a template, with the helper that takes each. */
export function templateStrings(source) {
  const code = source.replace(/{{!--.*?--}}|{{!.*?}}/gs, "");
  const quoted = (text) =>
    [...text.matchAll(/(?:(\w+) )?(["'])(.*?)\2/g)].map(([, holder, , text]) => ({ text, holder }));
  const mustaches = /{{.*?}}+/gs;
  return [...(code.match(mustaches) ?? []).flatMap(quoted), ...quoted(code.replace(mustaches, ANY))];
}

const stringsOf = (file) => (file.endsWith(".hbs") ? templateStrings : scriptStrings)(readText(root, file));

/** Every string in what ships or goes into a pack, each `{ file, text, holder }`. */
export const strings = ["src", "templates", "packs/_source", "tools/packs"]
  .flatMap((folder) => filesIn(folder))
  .filter((file) => /\.(ts|js|hbs)$/.test(file))
  .flatMap((file) => stringsOf(file).map((string) => ({ file, ...string })));
