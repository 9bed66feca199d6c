"""Notes what a program does, as `Note` in run/runtime.ts."""

import ast
import dis
import inspect
from collections import deque

from queenstep.values import plain, variables

FILE = "program.py"
BOARDS = (list, tuple, deque, dict, set, frozenset, str)


class Stop(BaseException):
    """Ends a run. `except Exception` does not catch it."""


class NoteWrites(ast.NodeTransformer):
    """Turns `x[i] = v` into `x[__write__("x", i, ...)] = v`, as writing the same value again leaves no other trace."""

    def visit_Assign(self, node):
        for target in node.targets:
            self.wrap(target, isinstance(node.value, (ast.Constant, ast.UnaryOp)))
        return node

    def visit_AugAssign(self, node):
        self.wrap(node.target, False)
        return node

    def wrap(self, target, is_literal):
        if not isinstance(target, ast.Subscript) or not isinstance(target.value, (ast.Name, ast.Attribute)):
            return
        if not any(isinstance(node, ast.Slice) for node in ast.walk(target.slice)):
            arguments = [ast.Constant(ast.unparse(target.value)), target.slice, ast.Constant(is_literal)]
            target.slice = ast.Call(ast.Name("__write__", ast.Load()), arguments)


def may_be_board(value, n):
    if not isinstance(value, BOARDS) or len(value) > max(n * n, 32):
        return False
    first = next(iter(value), None)
    if not isinstance(first, (list, tuple)):
        return True
    return len(value) <= n + 1 and not any(isinstance(item, (list, tuple)) for item in first[:1])


def is_suspended(frame):
    return dis.opname[frame.f_code.co_code[frame.f_lasti]] in ("YIELD_VALUE", "RESUME")


def is_recursive_generator(code):
    return code.co_flags & inspect.CO_GENERATOR and code.co_name in code.co_names + code.co_freevars


class Tracer:
    def __init__(self, n, only, idle, lines):
        self.n, self.only, self.idle, self.lines_left = n, only, idle, lines
        self.notes, self.stack, self.seen, self.line = [], [], {}, 1
        # While an error unwinds the calls, the queens that they held are not being taken back.
        self.is_unwinding = False

    def note(self, kind, **facts):
        self.notes.append({"kind": kind, "line": self.line, **facts})

    def write(self, name, index, is_literal):
        if type(index) is int and self.only in (None, name):
            self.note("write", name=name, index=index, isLiteral=is_literal)
            self.seen.pop(name, None)
        return index

    def visible(self, frame):
        if self.only is None:
            return variables(frame)
        name, _, field = self.only.partition(".")
        scope = frame.f_locals
        value = scope[name] if name in scope else frame.f_globals.get(name)
        return [(self.only, getattr(value, field, None) if field else value)]

    def look(self, frame):
        for name, value in self.visible(frame):
            if may_be_board(value, self.n) and self.seen.get(name) != (text := repr(value)):
                self.seen[name] = text
                if " object " not in text or not any(hasattr(item, "__next__") for item in value):
                    self.note("set", name=name, value=plain(value))

    def enter(self, frame, event, _):
        if frame.f_code.co_filename != FILE or frame.f_code.co_name in self.idle:
            return None
        if frame not in self.stack:
            seen = self.visible(self.stack[-1]) if self.stack else []
            self.note("enter", name=frame.f_code.co_name, numbers={k: v for k, v in seen if type(v) is int})
            self.stack.append(frame)
        return self.step

    def step(self, frame, event, detail):
        if event == "exception":
            self.is_unwinding = detail[0] not in (StopIteration, GeneratorExit)
        elif event == "line":
            if self.is_unwinding:
                self.unwind_to(frame)
            self.lines_left -= 1
            if self.lines_left < 0:
                raise Stop
            # While a solution is passed up through generators, the deepest still holds the board.
            if self.stack and self.stack[-1] is frame:
                self.look(frame)
            self.line = frame.f_lineno
        elif not self.is_unwinding and not (is_recursive_generator(frame.f_code) and is_suspended(frame)):
            self.leave(frame)
        return self.step

    def unwind_to(self, frame):
        """The error was caught here, so the calls that it passed through have ended after all."""
        self.is_unwinding = False
        while frame in self.stack[:-1]:
            self.stack.pop()
            self.note("leave")

    def leave(self, frame):
        self.look(frame)
        while frame in self.stack:
            self.stack.pop()
            self.note("leave")
        if self.stack:
            self.line = self.stack[-1].f_lineno
