// Writes calls to the probe into a program, keeping every line's number.

import type { AnyNode, ImportDeclaration } from "acorn";
import { Splices } from "./splices.js";
import {
  callsItself,
  eachNode,
  functionName,
  isFunction,
  lineOf,
  parseProgram,
  type Variable,
  variablesOf,
} from "./syntax.js";

/** The name under which the program finds its `Probe`. */
export const PROBE = "__probe";

const LISTS = /^(Program|BlockStatement|SwitchCase|StaticBlock)$/;
const LOOPS = /^(While|DoWhile|For)Statement$/;
const UNPROBED = /^(BlockStatement|EmptyStatement|FunctionDeclaration)$/;

function asRequire({ specifiers, source }: ImportDeclaration): string {
  const binding = (item: ImportDeclaration["specifiers"][0]) =>
    item.type === "ImportSpecifier" && "name" in item.imported
      ? `{${item.imported.name}:${item.local.name}}`
      : item.local.name;
  return specifiers.map((item) => `const ${binding(item)}=require(${source.raw});`).join("");
}

function rewriteModuleSyntax(node: AnyNode, splices: Splices): void {
  if (node.type === "ImportDeclaration") splices.replace(node.start, node.end, asRequire(node));
  if (node.type !== "ExportNamedDeclaration" && node.type !== "ExportDefaultDeclaration") return;
  const { declaration } = node;
  const isNameless =
    node.type === "ExportDefaultDeclaration" && !("id" in node.declaration && node.declaration.id);
  splices.replace(node.start, declaration?.start ?? node.end, isNameless ? "module.exports=" : "");
}

/** What each kind of node gets. `above` is a node's ancestors, the nearest first. */
class Probes {
  constructor(
    private readonly source: string,
    private readonly variables: Variable[],
    private readonly splices: Splices,
  ) {}

  /** An object with a getter for each variable that can be read at a node. */
  #scopeAt(node: AnyNode, above: AnyNode[]): string {
    const inside = above.find(isFunction);
    const isReady = ({ from, scope }: Variable) =>
      from <= node.start || (inside && scope.start < inside.start);
    const names = this.variables.filter((variable) => above.includes(variable.scope) && isReady(variable));
    const getters = [...new Set([...names.map(({ name }) => name), "this"])].map(
      (name) => `${name}:()=>${name}`,
    );
    return `{${getters}}`;
  }

  #probeAt(node: AnyNode, above: AnyNode[]): string {
    return `${PROBE}.at(${lineOf(node)})&&${PROBE}.look(${lineOf(node)},${this.#scopeAt(node, above)});`;
  }

  inStatement(node: AnyNode, above: AnyNode[]): void {
    const parent = above[0] as AnyNode;
    if (UNPROBED.test(node.type) || "directive" in node || /^(Labeled|Export)/.test(parent.type)) return;
    if (parent.type.startsWith("For") && "body" in parent && parent.body !== node) return;
    let loop = node;
    while (loop.type === "LabeledStatement") loop = loop.body;
    const begins = LOOPS.test(loop.type) ? `var __began${loop.start}=${PROBE}.watch;` : "";
    const [open, close] = LISTS.test(parent.type) ? [";", ""] : ["{", "}"];
    this.splices.wrap(node, open + this.#probeAt(node, above) + begins, close);
  }

  inLoop(node: AnyNode & { body: AnyNode }, above: AnyNode[]): void {
    const scope = this.#scopeAt(node.body, [node, ...above]);
    this.splices.wrap(
      node.body,
      `{${PROBE}.isStuck(__began${node.start})&&${PROBE}.round(${lineOf(node)},${scope});`,
      "}",
    );
  }

  inFunction(node: AnyNode, above: AnyNode[]): void {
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
      if (start < end) this.splices.wrap({ start, end }, `;${enter}`, `;${leave}`);
      return;
    }
    // The body's own range leaves out any brackets round it.
    const start = this.source.lastIndexOf("=>", node.body.start) + 2;
    this.splices.wrap(
      { start, end: node.end },
      `{${enter}${this.#probeAt(node.body, [node, ...above])}return(`,
      `)${leave}}`,
    );
  }

  inWrite(target: AnyNode, value?: AnyNode): void {
    if (target.type !== "MemberExpression" || !target.computed) return;
    const name = this.source.slice(target.object.start, target.object.end);
    const isLiteral = value?.type === "Literal" || value?.type === "UnaryExpression";
    if (/^[\w$.]+$/.test(name))
      this.splices.wrap(target.property, `${PROBE}.write("${name}",(`, `),${isLiteral})`);
  }
}

export function instrument(source: string, skip: readonly number[]): string {
  const [program, splices] = [parseProgram(source), new Splices()];
  const probes = new Probes(source, variablesOf(program), splices);
  const skipped: AnyNode[] = program.body.filter((_, index) => skip.includes(index));
  eachNode(program, (node, above) => {
    if (skipped.includes(node)) splices.replace(node.start, node.end, ";");
    if (skipped.some((statement) => statement === node || above.includes(statement))) return;
    if (node.type === "AssignmentExpression")
      probes.inWrite(node.left, node.operator === "=" ? node.right : undefined);
    if (node.type === "UpdateExpression") probes.inWrite(node.argument);
    if (LOOPS.test(node.type)) probes.inLoop(node as AnyNode & { body: AnyNode }, above);
    probes.inFunction(node, above);
    if (/^(Import|Export\w+)Declaration$/.test(node.type)) rewriteModuleSyntax(node, splices);
    else if (/(Statement|Declaration)$/.test(node.type)) probes.inStatement(node, above);
  });
  const strict = program.sourceType === "module" ? '"use strict";' : "";
  return strict + splices.apply(source).replace(/^#!/, "//");
}
