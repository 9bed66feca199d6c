"""Describes a program's top level, as `Part` in program/outline.ts."""

import ast
import json

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def whole(node):
    return isinstance(node, ast.Constant) and type(node.value) is int


def constants(nodes):
    for node in nodes:
        if isinstance(node, (ast.Assign, ast.AnnAssign)):
            for target in getattr(node, "targets", None) or [node.target]:
                pairs = zip(getattr(target, "elts", [target]), getattr(node.value, "elts", [node.value]))
                yield from ((name_of(name), value, False) for name, value in pairs)
        elif isinstance(node, ast.Call):
            values = node.args + [keyword.value for keyword in node.keywords]
            yield from ((name_of(node.func), value, True) for value in values)


def calls_itself(function):
    calls = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return any(name_of(callee) == function.name != "__init__" for callee in calls)


def returns_value(node):
    if isinstance(node, (ast.Yield, ast.YieldFrom)) or isinstance(node, ast.Return) and node.value:
        return True
    return any(returns_value(child) for child in ast.iter_child_nodes(node) if not isinstance(child, FUNCTIONS))


def describe(top, index):
    nodes = list(ast.walk(top))
    mentioned = {node.id for node in nodes if isinstance(node, ast.Name)}
    stored = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    inner = {node.arg for node in nodes if isinstance(node, ast.arg)}
    inner |= {node.name for node in nodes[1:] if isinstance(node, FUNCTIONS)}
    own = stored - shared if isinstance(top, FUNCTIONS) else set()
    names = mentioned - own - inner
    return {
        "index": index,
        "parameters": [],
        "required": 0,
        "names": list(names),
        "uses": list(names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}),
        "sets": list(stored - own),
        "recurses": any(calls_itself(node) for node in nodes if isinstance(node, FUNCTIONS)),
        "returnsValue": returns_value(top),
        "constants": [
            {"name": name, "value": value.value, "isArgument": is_argument}
            for name, value, is_argument in constants(nodes)
            if name and whole(value)
        ],
        "text": ast.unparse(top),
    }


def describe_function(node, index, owner=None):
    decorators = {name_of(decorator) for decorator in node.decorator_list}
    parameters = [arg.arg for arg in node.args.posonlyargs + node.args.args]
    parameters = parameters[1:] if owner and "staticmethod" not in decorators else parameters
    part = describe(node, index) | {
        "name": owner if node.name == "__init__" else node.name,
        "parameters": parameters,
        "required": max(0, len(parameters) - len(node.args.defaults)),
    }
    if decorators & {"staticmethod", "classmethod"}:
        part["path"] = f"{owner}.{node.name}"
    return part | {"owner": owner} if owner else part


def parts_of(node, index):
    if isinstance(node, FUNCTIONS):
        return [describe_function(node, index)]
    if isinstance(node, ast.ClassDef):
        methods = [describe_function(item, index, node.name) for item in node.body if isinstance(item, FUNCTIONS)]
        fields = [describe(item, index) for item in node.body if not isinstance(item, FUNCTIONS)]
        for method in methods:
            method["constants"] += [constant for field in fields for constant in field["constants"]]
        return methods
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
        arguments, body = node.value.args, [ast.Return(node.value.body)]
        function = ast.FunctionDef(name_of(node.targets[0]) or "", arguments, body, lineno=node.lineno)
        return [describe_function(function, index)]
    return [describe(node, index)]


def outline(source):
    try:
        compile(source, "program.py", "exec")
    except SyntaxError as error:
        return json.dumps({"syntax": {"line": error.lineno or 1, "message": f"{type(error).__name__}: {error.msg}"}})
    body = ast.parse(source).body
    return json.dumps({"parts": [part for index, node in enumerate(body) for part in parts_of(node, index)]})
