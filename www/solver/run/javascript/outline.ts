import type { AnyNode, Class } from "acorn";
import type { Outline, Part } from "../../program/outline.js";
import {
  boundNames,
  callsItself,
  eachNode,
  functionName,
  isFunction,
  nameOf,
  parseProgram,
} from "./syntax.js";

function constantsOf(node: AnyNode): Part["constants"] {
  const constant = (target: AnyNode, value: AnyNode | null | undefined, isArgument = false) => {
    const name = nameOf(target);
    return name && value?.type === "Literal" && Number.isInteger(value.value)
      ? [{ name, value: value.value as number, isArgument }]
      : [];
  };
  if (node.type === "VariableDeclarator") return constant(node.id, node.init);
  if (node.type === "AssignmentExpression" && node.operator === "=") return constant(node.left, node.right);
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return [];
  return node.arguments.flatMap((argument) => constant(node.callee, argument, true));
}

function describe(top: AnyNode, index: number, text: string): Part {
  const [mentioned, attributes, assigned, own] = [[], [], [], []] as [string[], string[], string[], string[]];
  const part = { index, text, recurses: false, returnsValue: false, constants: [] as Part["constants"] };
  eachNode(top, (node, above) => {
    const owner = above.find(isFunction);
    if (node.type === "Identifier") mentioned.push(node.name);
    if (node.type === "MemberExpression") attributes.push(nameOf(node) ?? "");
    if (node.type === "AssignmentExpression") assigned.push(...boundNames(node.left));
    if (node.type === "VariableDeclarator") (owner ? own : assigned).push(...boundNames(node.id));
    if (node.type === "FunctionDeclaration" && node !== top) own.push(...boundNames(node.id));
    if (isFunction(node)) own.push(...node.params.flatMap(boundNames));
    part.recurses ||= isFunction(node) && callsItself(node, functionName(node, above[0]));
    part.returnsValue ||=
      owner === top &&
      /^(ReturnStatement|YieldExpression)$/.test(node.type) &&
      "argument" in node &&
      !!node.argument;
    part.constants.push(...constantsOf(node));
  });
  const outer = (names: string[]) => names.filter((name) => !own.includes(name));
  const names = outer(mentioned);
  return {
    ...part,
    parameters: [],
    required: 0,
    names,
    uses: [...names, ...attributes.filter(Boolean)],
    sets: outer(assigned),
  };
}

/** A function that a statement defines, and how to call it. */
type Definition = Pick<Part, "name" | "owner" | "path"> & { node: AnyNode | null | undefined };

function methodsOf({ body }: Class, owner = ""): Definition[] {
  return body.body.flatMap((member) => {
    if (member.type === "StaticBlock") return [];
    const name = nameOf(member.key);
    const path = member.static ? `${owner}.${name}` : undefined;
    return { node: member.value, owner, path, name: name === "constructor" ? owner : name };
  });
}

function definitionsOf(node: AnyNode, source: string): Definition[] {
  const named = (value: AnyNode | null | undefined, name?: string, path?: string): Definition[] => {
    if (value?.type === "ClassExpression" || value?.type === "ClassDeclaration")
      return methodsOf(value, name);
    if (value?.type !== "ObjectExpression") return [{ node: value, name, path }];
    return value.properties.flatMap((item) =>
      item.type === "Property"
        ? named(item.value, nameOf(item.key), `${path ?? name}.${nameOf(item.key)}`)
        : [],
    );
  };
  if (node.type === "ExportDefaultDeclaration" && !("id" in node.declaration && node.declaration.id)) {
    return named(node.declaration, "exports", "module.exports");
  }
  if ("declaration" in node && node.declaration) return definitionsOf(node.declaration, source);
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration")
    return named(node, node.id?.name);
  if (node.type === "VariableDeclaration")
    return node.declarations.flatMap(({ id, init }) => named(init, nameOf(id)));
  if (node.type !== "ExpressionStatement" || node.expression.type !== "AssignmentExpression") return [];
  const { left, right } = node.expression;
  const path = source.slice(left.start, left.end);
  const owner = /^(\w+)\.prototype\./.exec(path)?.[1];
  return owner ? [{ node: right, name: nameOf(left), owner }] : named(right, nameOf(left), path);
}

function partsOf(statement: AnyNode, index: number, source: string): Part[] {
  const parts = definitionsOf(statement, source).flatMap(({ node, ...definition }) => {
    if (!isFunction(node)) return [];
    const text = source.slice(definition.owner ? node.start : statement.start, node.end);
    const part = describe(node, index, text);
    return {
      ...part,
      ...definition,
      parameters: node.params.map((parameter) => boundNames(parameter)[0] ?? ""),
      required: node.params.filter(({ type }) => type !== "AssignmentPattern" && type !== "RestElement")
        .length,
      recurses: part.recurses || callsItself(node, definition.name),
      returnsValue: part.returnsValue || node.expression,
    };
  });
  return parts.length > 0
    ? parts
    : [describe(statement, index, source.slice(statement.start, statement.end))];
}

export function outline(source: string): Outline {
  try {
    const parts = parseProgram(source).body.flatMap((statement, index) => partsOf(statement, index, source));
    // A function with methods on its prototype is a class's constructor.
    const owners = parts.map((part) => part.owner);
    return {
      parts: parts.map((part) =>
        part.name && owners.includes(part.name) ? { ...part, owner: part.name } : part,
      ),
    };
  } catch (error) {
    const { loc, pos, message } = error as SyntaxError & { loc?: { line: number }; pos: number };
    if (!loc) throw error;
    const cause = pos < source.length ? message.replace(/ \(\d+:\d+\)$/, "") : "Unexpected end of input";
    return { syntax: { line: loc.line, message: `SyntaxError: ${cause}` } };
  }
}
