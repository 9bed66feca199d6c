"""A program's values, as data for the judge and as text for telling states apart."""

import types
from collections import deque
from collections.abc import Iterator

LISTS = (list, tuple, deque, range)
SETS = (set, frozenset)
CODE = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, type)
LONGEST = 300


def plain(value, depth=0):
    """The value as JSON would hold it. A generator is run to its end."""
    if value is None or isinstance(value, (bool, int, str)):
        return value
    if isinstance(value, float):
        return value if abs(value) < 1e300 else str(value)
    if depth > 5:
        return "…"
    if isinstance(value, dict):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, Iterator):
        # All are gathered first, as `list` would, so that a board yielded without a copy shows.
        value = list(value)
    if isinstance(value, LISTS + SETS):
        return [plain(item, depth + 1) for item in value]
    if type(value).__str__ is object.__str__ and hasattr(value, "__dict__"):
        return plain(vars(value), depth + 1)
    return str(value)


def written(value, depth=0):
    """The value as `State` in run/endless.ts holds it."""
    if value is None or isinstance(value, (bool, int, float, range)):
        return repr(value)
    if isinstance(value, (str, dict) + LISTS + SETS) and len(value) > LONGEST:
        return f"#{len(value)}" if depth == 0 else "?"
    if isinstance(value, str):
        return value.encode(errors="replace").hex() + "x"
    if depth > 5 or isinstance(value, Iterator):
        return "?"
    if isinstance(value, LISTS + SETS + (dict,)):
        items = value.items() if isinstance(value, dict) else value
        return f"[{','.join(written(item, depth + 1) for item in items)}]"
    if callable(value):
        return ""
    return written(vars(value), depth + 1) if hasattr(value, "__dict__") else "?"


def variables(frame):
    """What the running code can see, with the fields of the program's own objects spelt out."""
    scope = frame.f_globals if frame.f_locals is frame.f_globals else frame.f_globals | dict(frame.f_locals)
    for name, value in scope.items():
        if name[:2] == "__" or name[0] == ".":
            continue
        maker = value if isinstance(value, type) else type(value)
        if maker.__module__ == "__main__" and hasattr(value, "__dict__"):
            fields = (vars(maker) | vars(value)).items()
            yield from ((f"{name}.{key}", item) for key, item in fields if key[:2] != "__" and not callable(item))
        elif not isinstance(value, CODE):
            yield name, value
