// Writes calls to the probe into a program, keeping every line's number.

import type { AnyNode, ImportDeclaration } from "acorn";
import {
  callsItself,
  eachNode,
  functionName,
  isFunction,
  lineOf,
  parseProgram,
  variablesOf,
} from "./syntax.js";

/** The name under which the program finds its `Probe`. */
export const PROBE = "__probe";

const LISTS = /^(Program|BlockStatement|SwitchCase|StaticBlock)$/;
const LOOPS = /^(While|DoWhile|For)Statement$/;
const UNPROBED = /^(BlockStatement|EmptyStatement|FunctionDeclaration)$/;

class Editor {
  readonly #edits: { at: number; order: number; text: string; end?: number }[] = [];

  /** Whatever is wrapped later goes outside. The walk gives children before their parents. */
  wrap({ start, end }: { start: number; end: number }, before: string, after = ""): void {
    const order = this.#edits.length + 1;
    this.#edits.push({ at: start, order: 1e9 - order, text: before }, { at: end, order, text: after });
  }

  replace(start: number, end: number, text: string): void {
    this.#edits.push({ at: start, order: 2e9, text, end });
  }

  apply(source: string): string {
    let [result, from] = ["", 0];
    for (const { at, text, end = at } of this.#edits.sort((a, b) => a.at - b.at || a.order - b.order)) {
      if (at < from) continue;
      result += source.slice(from, at) + text + source.slice(at, end).replace(/[^\n]/g, "");
      from = end;
    }
    return result + source.slice(from);
  }
}

function asRequire({ specifiers, source }: ImportDeclaration): string {
  const binding = (item: ImportDeclaration["specifiers"][0]) =>
    item.type === "ImportSpecifier" && "name" in item.imported
      ? `{${item.imported.name}:${item.local.name}}`
      : item.local.name;
  return specifiers.map((item) => `const ${binding(item)}=require(${source.raw});`).join("");
}

function rewriteModuleSyntax(node: AnyNode, editor: Editor): void {
  if (node.type === "ImportDeclaration") editor.replace(node.start, node.end, asRequire(node));
  if (node.type !== "ExportNamedDeclaration" && node.type !== "ExportDefaultDeclaration") return;
  const { declaration } = node;
  const isNameless =
    node.type === "ExportDefaultDeclaration" && !("id" in node.declaration && node.declaration.id);
  editor.replace(node.start, declaration?.start ?? node.end, isNameless ? "module.exports=" : "");
}

export function instrument(source: string, skip: readonly number[]): string {
  const program = parseProgram(source);
  const variables = variablesOf(program);
  const editor = new Editor();
  const skipped: AnyNode[] = program.body.filter((_, index) => skip.includes(index));

  /** An object with a getter for each variable that can be read at a node. */
  const scopeAt = (node: AnyNode, above: AnyNode[]) => {
    const inside = above.find(isFunction);
    const isReady = ({ from, scope }: (typeof variables)[0]) =>
      from <= node.start || (inside && scope.start < inside.start);
    const names = variables.filter((variable) => above.includes(variable.scope) && isReady(variable));
    const getters = [...new Set([...names.map(({ name }) => name), "this"])].map(
      (name) => `${name}:()=>${name}`,
    );
    return `{${getters}}`;
  };
  const probeAt = (node: AnyNode, above: AnyNode[]) =>
    `${PROBE}.at(${lineOf(node)})&&${PROBE}.look(${lineOf(node)},${scopeAt(node, above)});`;

  const probeStatement = (node: AnyNode, above: AnyNode[]) => {
    const parent = above[0] as AnyNode;
    if (UNPROBED.test(node.type) || "directive" in node || /^(Labeled|Export)/.test(parent.type)) return;
    if (parent.type.startsWith("For") && "body" in parent && parent.body !== node) return;
    let loop = node;
    while (loop.type === "LabeledStatement") loop = loop.body;
    const begins = LOOPS.test(loop.type) ? `var __began${loop.start}=${PROBE}.watch;` : "";
    const [open, close] = LISTS.test(parent.type) ? [";", ""] : ["{", "}"];
    editor.wrap(node, open + probeAt(node, above) + begins, close);
  };

  const probeLoop = (node: AnyNode & { body: AnyNode }, above: AnyNode[]) => {
    const scope = scopeAt(node.body, [node, ...above]);
    editor.wrap(
      node.body,
      `{${PROBE}.isStuck(__began${node.start})&&${PROBE}.round(${lineOf(node)},${scope});`,
      "}",
    );
  };

  const probeFunction = (node: AnyNode, above: AnyNode[]) => {
    if (!isFunction(node)) return;
    const name = functionName(node, above[0]);
    // A generator that only feeds a loop is no part of the stack of calls.
    const isFrame = !node.generator || callsItself(node, name);
    const enter = isFrame ? `const __depth=${PROBE}.enter(${JSON.stringify(name ?? "")});try{` : "";
    const leave = isFrame
      ? `}catch(__error){throw ${PROBE}.blame(__error)}finally{${PROBE}.leave(__depth)}`
      : "";
    if (node.body.type === "BlockStatement") {
      const start =
        node.body.body.findLast((statement) => "directive" in statement)?.end ?? node.body.start + 1;
      const end = node.body.end - 1;
      if (start < end) editor.wrap({ start, end }, `;${enter}`, `;${leave}`);
      return;
    }
    // The body's own range leaves out any brackets round it.
    const start = source.lastIndexOf("=>", node.body.start) + 2;
    editor.wrap(
      { start, end: node.end },
      `{${enter}${probeAt(node.body, [node, ...above])}return(`,
      `)${leave}}`,
    );
  };

  const probeWrite = (target: AnyNode, value?: AnyNode) => {
    if (target.type !== "MemberExpression" || !target.computed) return;
    const name = source.slice(target.object.start, target.object.end);
    const isLiteral = value?.type === "Literal" || value?.type === "UnaryExpression";
    if (/^[\w$.]+$/.test(name)) editor.wrap(target.property, `${PROBE}.write("${name}",(`, `),${isLiteral})`);
  };

  eachNode(program, (node, above) => {
    if (skipped.includes(node)) editor.replace(node.start, node.end, ";");
    if (skipped.some((statement) => statement === node || above.includes(statement))) return;
    if (node.type === "AssignmentExpression")
      probeWrite(node.left, node.operator === "=" ? node.right : undefined);
    if (node.type === "UpdateExpression") probeWrite(node.argument);
    if (LOOPS.test(node.type)) probeLoop(node as AnyNode & { body: AnyNode }, above);
    probeFunction(node, above);
    if (/^(Import|Export\w+)Declaration$/.test(node.type)) rewriteModuleSyntax(node, editor);
    else if (/(Statement|Declaration)$/.test(node.type)) probeStatement(node, above);
  });
  const strict = program.sourceType === "module" ? '"use strict";' : "";
  return strict + editor.apply(source).replace(/^#!/, "//");
}
