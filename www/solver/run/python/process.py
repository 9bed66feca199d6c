"""Loads and runs a program, as `Process` in run/runtime.ts."""

import ast
import builtins
import functools
import json
import os
import signal
import sys
import time
import traceback
import types
from collections import Counter

from queenstep.tracer import FILE, NoteWrites, Stop, Tracer
from queenstep.values import plain, variables, written

# What LeetCode gives every program unasked.
MODULES = "collections itertools functools math copy heapq bisect string operator sys re".split()
OPEN_MODULES = "typing math collections itertools functools heapq bisect copy".split()
RECURSION_LIMIT = 1000
# Lines from here on are not the program's. They mark its loops.
MARKS = 1_000_000

set_recursion_limit = sys.setrecursionlimit
time.sleep = lambda seconds: None
os.system = lambda command: 0


@functools.cache
def leetcode_names():
    names = {}
    for module in map(__import__, OPEN_MODULES):
        names |= {name: value for name, value in vars(module).items() if name[0] != "_"}
    return names | {name: __import__(name) for name in MODULES}


class Streams:
    """Stands in for stdin, stdout and stderr."""

    encoding = "utf-8"

    def __init__(self, terminal):
        self.terminal, self.buffer = terminal, self
        self.write = terminal.write
        self.flush = self.close = self.isatty = self.reconfigure = lambda **options: False

    def readline(self):
        return self.terminal.read() + "\n"

    read = readline

    def readlines(self):
        return [self.readline()]

    def __iter__(self):
        return iter(self.readlines())

    def writelines(self, lines):
        self.write("".join(lines))


class MarkLoops(ast.NodeTransformer):
    """Puts a `pass` on a line of its own before each `while` and at the top of its body. Only a tracer notices."""

    def visit_While(self, node):
        self.generic_visit(node)
        mark = lambda line: ast.Pass(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
        node.body.insert(0, mark(MARKS + node.lineno))
        return [mark(2 * MARKS + node.lineno), node]


def program_frames(frame):
    return [frame for frame, _ in traceback.walk_stack(frame) if frame.f_code.co_filename == FILE]


def watch_loops(frame, depth, guard):
    """A tracer for one call, which reports the rounds of the loops that the call was already in."""
    begun = set()

    def step(frame, event, _):
        kind, line = divmod(frame.f_lineno or 0, MARKS)
        if event == "line" and kind == 2:
            begun.add(line)
        elif event == "line" and kind == 1 and line not in begun:
            guard.round(depth, line, json.dumps({name: written(value) for name, value in variables(frame)}))
        return step

    return step


def obey(guard, is_traced):
    """The handler for the signal that says that the guard's order has changed."""

    def handle(_, frame):
        order, frames = guard.order(), program_frames(frame)
        if order == "stop" and frames:
            raise Stop
        if not is_traced:
            for depth, frame in enumerate(frames):
                frame.f_trace = watch_loops(frame, depth, guard) if order == "watch" else None
            sys.settrace((lambda *_: None) if order == "watch" else None)

    return handle


class Process:
    def __init__(self, source, entry):
        self.source, self.entry, self.scope = source, json.loads(entry), None
        self.wants_depth = False

    def compiled(self, is_traced):
        tree = ast.parse(self.source)
        tree.body = [node for index, node in enumerate(tree.body) if index not in self.entry.get("skip", [])]
        tree = (NoteWrites() if is_traced else MarkLoops()).visit(tree)
        return compile(ast.fix_missing_locations(tree), FILE, "exec")

    def allow_depth(self, limit):
        # Python's real stack is the browser's, and overflowing that would end the runtime.
        self.wants_depth = limit > RECURSION_LIMIT

    def execute(self, n, streams, tracer):
        call = self.entry.get("call")
        if self.scope is None or not call:
            module = sys.modules["__main__"] = types.ModuleType("__main__")
            self.scope, self.given = vars(module), vars(builtins).copy()
            if "class Solution" in self.source:
                self.given = leetcode_names() | self.given
            self.scope |= {"__builtins__": self.given, "__file__": FILE}
            code = self.compiled(tracer is not None)
        else:
            code = None
        self.given |= {
            "input": lambda prompt="": streams.terminal.read(str(prompt)),
            "open": lambda file, *rest, **options: streams if file == 0 else open(file, *rest, **options),
            "__write__": tracer and tracer.write,
        }
        sys.settrace(tracer and tracer.enter)
        if code:
            exec(code, self.scope)
        return {"returned": plain(eval(f"lambda n: {call}", self.scope)(n))} if call else {}

    def failure(self, error):
        steps = traceback.walk_tb(error.__traceback__)
        lines = [line % MARKS for frame, line in steps if line and frame.f_code.co_filename == FILE]
        line = lines[-1] if lines else None
        kind = "error"
        if isinstance(error, RecursionError) and lines:
            # The call that repeats is at fault, not the helper that happened to be on top.
            line = Counter(lines).most_common(1)[0][0]
            kind = "depth" if self.wants_depth else "error"
        elif isinstance(error, MemoryError):
            kind = "memory"
        elif isinstance(error, ModuleNotFoundError):
            return {"kind": "module", "message": error.name or str(error)}
        elif line and self.source.split("\n")[line - 1].lstrip().startswith(("raise ", "assert ")):
            kind = "raised"
        failure = {"kind": kind, "message": traceback.format_exception_only(error)[-1].strip()}
        return failure | {"line": line} if line else failure

    def run(self, settings, terminal, guard):
        settings = json.loads(settings)
        n, tracing = settings["n"], settings.get("tracing")
        tracer = tracing and Tracer(n, **tracing)
        streams = sys.stdin = sys.stdout = sys.stderr = Streams(terminal)
        sys.argv = [FILE, *settings["argv"]]
        sys.setrecursionlimit = self.allow_depth
        set_recursion_limit(RECURSION_LIMIT)
        signal.signal(signal.SIGINT, obey(guard, tracer is not None))
        try:
            try:
                ending = self.execute(n, streams, tracer)
            finally:
                sys.settrace(None)
        except Stop:
            ending = {"wasStopped": True}
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                terminal.write(leaving.code)
            ending = {"hasRefused": bool(leaving.code)}
        except BaseException as error:
            ending = {"failure": self.failure(error)}
        return json.dumps(ending | {"notes": tracer.notes} if tracer else ending)
