// What both the outline and the probes need to know of a JavaScript program.

import { type AnyNode, type Function as FunctionNode, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";

/** Parses a script that may also import, export, await or return at its top level. */
export const parseProgram = (source: string): Program =>
  parse(source, {
    ecmaVersion: "latest",
    locations: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
    sourceType: /^\s*(import\s+[\w{*"']|export\s)/m.test(source) ? "module" : "script",
  });

export const isFunction = (node?: AnyNode | null): node is AnyNode & FunctionNode =>
  /Function(Declaration|Expression)$/.test(node?.type ?? "");

export const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 1;

/** Calls `visit` with every node and the nodes above it, nearest first. */
export function eachNode(root: AnyNode, visit: (node: AnyNode, above: AnyNode[]) => void): void {
  fullAncestor(root, (node, _, path) => visit(node, path.slice(0, -1).reverse() as AnyNode[]));
}

/** The last name in `a`, `a.b` or `this.#b`. */
export function nameOf(node?: AnyNode | null): string | undefined {
  if (node?.type === "MemberExpression") return node.computed ? undefined : nameOf(node.property);
  return node?.type === "Identifier" || node?.type === "PrivateIdentifier" ? node.name : undefined;
}

/** The name by which a function is called, wherever it got it. */
export function functionName(node: FunctionNode, parent?: AnyNode): string | undefined {
  if (parent?.type === "VariableDeclarator") return nameOf(parent.id);
  if (parent?.type === "AssignmentExpression") return node.id?.name ?? nameOf(parent.left);
  return parent && "key" in parent ? nameOf(parent.key) : node.id?.name;
}

export function callsItself(node: AnyNode & FunctionNode, name?: string): boolean {
  let found = false;
  eachNode(node, (inner) => {
    const callee = inner.type === "CallExpression" ? nameOf(inner.callee) : undefined;
    found ||= callee !== undefined && (callee === name || callee === node.id?.name);
  });
  return found;
}

/** The names that a parameter, a declaration or an assignment's left side binds. */
export function boundNames(pattern?: AnyNode | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(boundNames);
    case "ObjectPattern":
      return pattern.properties.flatMap((item) => boundNames(item.type === "Property" ? item.value : item));
    case "AssignmentPattern":
      return boundNames(pattern.left);
    case "RestElement":
      return boundNames(pattern.argument);
    default:
      return [];
  }
}

export interface Variable {
  name: string;
  /** Where it can be read. */
  from: number;
  scope: AnyNode;
}

const SCOPES = /^(Program|BlockStatement|For\w*Statement|SwitchStatement)$/;

/** A program's variables, with those that it assigns and never declares. */
export function variablesOf(program: AnyNode): Variable[] {
  const declared: Variable[] = [];
  const assigned = new Set<string>();
  eachNode(program, (node, above) => {
    const add = (names: string[], scope: AnyNode = program, from = scope.start) =>
      declared.push(...names.map((name) => ({ name, from, scope })));
    if (isFunction(node)) add(node.params.flatMap(boundNames), node);
    if (node.type === "AssignmentExpression") for (const name of boundNames(node.left)) assigned.add(name);
    if (node.type !== "VariableDeclaration") return;
    const names = node.declarations.flatMap(({ id, init }) => (isFunction(init) ? [] : boundNames(id)));
    if (node.kind === "var") add(names, above.find(isFunction));
    else
      add(
        names,
        above.find(({ type }) => SCOPES.test(type)),
        node.end,
      );
  });
  const undeclared = [...assigned].filter((name) => !declared.some((variable) => variable.name === name));
  return [...declared, ...undeclared.map((name) => ({ name, from: 0, scope: program }))];
}
