"""Runs a learner's Python program and logs what it does: record.py FILE [CALL].

CALL is for a file without a main program. src/bin/queens/debug/recording/log.rs has the format.
"""

from __future__ import annotations

import ast
import json
import os
import sys
import time
from collections import deque
from types import CodeType, FrameType

TYPE_CHECKING = False  # Importing typing would double the time that a short run takes.
if TYPE_CHECKING:
    from typing import Any, NoReturn

MOST_EVENTS = int(os.environ["QUEENS_EVENTS"])
DEEPEST = 900
# How many items of a container are logged, by how many levels it has.
MOST_ITEMS = {1: 256, 2: 33}
FEWEST_ITEMS = 4
IS_GENERATOR = 0x20
MUTABLE = (list, set, dict, deque, bytearray)
CONTAINERS = (*MUTABLE, tuple, frozenset)
PURE = {"abs", "all", "any", "bin", "enumerate", "int", "len", "max", "min", "range", "sum", "zip"}
# What LeetCode imports for a class.
PRELUDE = "from typing import *; from collections import *; import collections, copy, math"
PAUSES = ("pause", "cls", "clear")


class Log:
    def __init__(self) -> None:
        self.file = open("queens.log", "w", encoding="utf-8", newline="\n")
        self.pending: list[str] = []
        self.written = 0
        self.printed = 0

    def flush(self) -> None:
        self.file.write("".join(self.pending))
        self.file.flush()
        self.written += len(self.pending)
        self.pending.clear()

    def note_output(self) -> None:
        output = sys.__stdout__
        if output is None or output.closed:
            return
        output.flush()
        printed = os.lseek(1, 0, os.SEEK_CUR)
        if printed != self.printed:
            self.printed = printed
            emit(f"O {printed}\n")
            self.flush()

    def end(self, how: str) -> NoReturn:
        sys.settrace(None)
        self.note_output()
        emit(f"X {' '.join(how.split())}\n")
        self.flush()
        os._exit(0)


class Statement:
    """What a statement may change. Looking only at that makes recording ten times as fast."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.event = f"L {line}\n"
        self.names: list[str] = []
        self.may_mutate = False

    def take_in(self, node: ast.AST, own_functions: set[str]) -> None:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            self.names.append(node.id)
        elif isinstance(node, (ast.Subscript, ast.Attribute)):
            self.may_mutate |= not isinstance(node.ctx, ast.Load)
        elif isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            self.may_mutate |= name not in PURE and name not in own_functions
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, (ast.stmt, ast.ExceptHandler)):
                self.take_in(child, own_functions)


def statements_of(tree: ast.Module, line_count: int) -> list[Statement]:
    """For each line, the statement that it is part of."""
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
    own_functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    statements = [Statement(line) for line in range(line_count + 2)]
    for node in nodes:
        statement = statements[node.lineno]
        statement.take_in(node, own_functions)
        if isinstance(node, (ast.For, ast.While)):
            statement.event = f"W {node.lineno}\n"
        head = getattr(node, "test", None) or getattr(node, "iter", None) or node
        if head is not node or not hasattr(node, "body"):
            for line in range(node.lineno, getattr(head, "end_lineno", node.lineno) + 1):
                statements[line] = statement
    return statements


def levels(value: Any, most: int = 3) -> int:
    if not isinstance(value, CONTAINERS) or most == 0:
        return 0
    return 1 + levels(next(iter(value), None), most - 1)


def plain(value: Any, depth: int = 0) -> Any:
    """A copy that JSON can write."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        return value if value.bit_length() < 64 else {"other": "…"}
    if isinstance(value, str):
        return value[:256]
    if not isinstance(value, CONTAINERS) or depth > 3:
        return {"other": repr(value) if isinstance(value, float) else type(value).__name__}
    most = MOST_ITEMS.get(levels(value), FEWEST_ITEMS)
    members = value.items() if isinstance(value, dict) else value
    items = [
        item if type(item) is int and -99 < item < 99 else plain(item, depth + 1)
        for item, _ in zip(members, range(most))
    ]
    if isinstance(value, dict):
        return {"map": items}
    if isinstance(value, (set, frozenset)):
        return {"set": items}
    return items if len(value) <= most else {"first": items, "of": len(value)}


def copy_of(value: Any, depth: int = 0) -> Any:
    """A copy to compare with, which Python does much faster than we could."""
    if not isinstance(value, MUTABLE) or depth > 3:
        return value
    if isinstance(value, list) and value and isinstance(value[-1], MUTABLE):
        return [copy_of(item, depth + 1) for item in value]
    return value.copy()


class Container:
    """A list, set or dict. Several variables may refer to it."""

    known: dict[int, Container] = {}

    def __init__(self, value: Any) -> None:
        self.value = value  # Kept alive, so that no other gets its id.
        self.name = f"@{len(Container.known)}"
        self.log()

    def log(self) -> None:
        self.copy = copy_of(self.value)
        emit(f"H {self.name} {to_json(plain(self.value))}\n")

    def look(self) -> None:
        try:
            if self.value == self.copy:
                return
        except Exception:  # An item's own `==` may fail, as NumPy's does.
            pass
        self.log()


def written(value: Any, may_have_changed: bool) -> str | None:
    """A variable's value as the log has it. Functions, modules and the like have none."""
    if type(value) is int and value.bit_length() < 64:
        return str(value)
    if isinstance(value, MUTABLE):
        container = Container.known.get(id(value))
        if container is None:
            container = Container.known[id(value)] = Container(value)
        elif may_have_changed:
            container.look()
        return container.name
    if value is None or isinstance(value, (int, float, str, tuple, frozenset)):
        return to_json(plain(value))
    if type(value).__name__ == "ndarray":
        return to_json(plain(value.tolist()))
    return None


def is_own_object(value: Any) -> bool:
    return type(value).__module__ == "__main__" and hasattr(value, "__dict__")


class Call:
    stack: list[Call] = []
    count = 0
    generators: dict[FrameType, Call] = {}
    shared: dict[str, str] = {}
    exception: object = None

    def __init__(self, frame: FrameType) -> None:
        code = frame.f_code
        self.number = Call.count
        Call.count += 1
        self.code: CodeType = code
        self.is_module = code.co_name == "<module>"
        self.locals: dict[str, str] = {}
        self.line = 0
        self.statement = IDLE
        self.has_mutated = False
        self.is_behind = False
        emit(f"C {code.co_name} {code.co_firstlineno}\n")
        values = frame.f_locals
        for name in code.co_varnames[: code.co_argcount]:
            self.see(name, values.get(name), False)

    def see(self, name: str, value: Any, may_have_changed: bool) -> None:
        text = written(value, may_have_changed)
        if text is None:
            if may_have_changed and is_own_object(value):
                for field, content in vars(value).items():
                    see_shared(f"{name}.{field}", content)
        elif self.is_module or not (name in self.code.co_varnames or name in self.code.co_cellvars):
            see_shared(name, value)
        elif self.locals.get(name) != text:
            self.locals[name] = text
            emit(f"V {name} {text}\n")

    def see_all(self, frame: FrameType) -> None:
        self.has_mutated = True
        self.is_behind = False
        for name, value in list(frame.f_locals.items()):
            if not name.startswith("__") and name not in imported:
                self.see(name, value, True)
        for name in self.code.co_names:
            if name in frame.f_globals and name not in imported and not name.startswith("__"):
                self.see(name, frame.f_globals[name], True)
        LOG.note_output()

    def catch_up(self, frame: FrameType) -> None:
        """Logs what the latest statement has done."""
        if self.statement.may_mutate or self.is_behind:
            self.see_all(frame)
        elif self.statement.names:
            values = frame.f_locals
            for name in self.statement.names:
                if name in values:
                    self.see(name, values[name], True)
                elif name in frame.f_globals:
                    see_shared(name, frame.f_globals[name])

    def trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self.catch_up(frame)
            line = frame.f_lineno
            statement = STATEMENTS[line]
            # A statement of several lines is one step.
            if statement is not self.statement or line == self.line == statement.line:
                emit(statement.event)
            self.line = line
            self.statement = statement
            if len(LOG.pending) > 2000:
                LOG.flush()
            if LOG.written > MOST_EVENTS:
                LOG.end("long")
        elif event == "return":
            self.leave(frame, argument)
        elif event == "exception" and argument[1] is not Call.exception:
            # A generator is closed when a crash elsewhere drops it.
            if argument[0] is not GeneratorExit:
                Call.exception = argument[1]
                emit("T\n")
        return self.trace

    def leave(self, frame: FrameType, value: Any) -> None:
        self.catch_up(frame)
        if self.code.co_flags & IS_GENERATOR and value is not None:
            emit("Y\n")
        elif value is None or not isinstance(value, int):
            emit("R\n")
        else:
            emit(f"R {to_json(plain(value))}\n")
        Call.stack.pop()
        if Call.stack and self.has_mutated:
            Call.stack[-1].is_behind = True


def see_shared(name: str, value: Any) -> None:
    text = written(value, True)
    if text is not None and Call.shared.get(name) != text:
        Call.shared[name] = text
        emit(f"G {name} {text}\n")


def enter(frame: FrameType, _event: str, _argument: Any) -> Any:
    code = frame.f_code
    is_function = code.co_flags & 1 and not code.co_name.startswith("<")
    if code.co_filename != FILE or not (is_function or code.co_name == "<module>"):
        return None
    if len(Call.stack) >= DEEPEST:
        LOG.end("deep")
    call = Call.generators.get(frame)
    if call is None:
        call = Call(frame)
    else:
        emit(f"U {call.number}\n")
    if code.co_flags & IS_GENERATOR:
        Call.generators[frame] = call
    Call.stack.append(call)
    return call.trace


def run(code: CodeType, call: str | None) -> None:
    program = type(sys)("__main__")
    program.__file__ = FILE
    sys.modules["recorder"] = sys.modules["__main__"]
    sys.modules["__main__"] = program
    names = vars(program)
    if call:
        exec(PRELUDE, names)
        imported.update(names)
    sys.argv = [FILE]
    sys.path[0] = os.environ["QUEENS_HOME"]
    system = os.system
    os.system = lambda command: 0 if command in PAUSES else system(command)
    time.sleep = lambda _: None
    sys.setrecursionlimit(10 * DEEPEST)
    sys.settrace(enter)
    exec(code, names)
    if call:
        result = eval(call, names)
        sys.settrace(None)
        if result is not None:
            print(list(result) if hasattr(result, "__next__") else result)


def main() -> None:
    try:
        run(CODE, sys.argv[2] if len(sys.argv) > 2 else None)
    except SystemExit:
        pass
    except EOFError:
        emit("E\n")
        LOG.end("input")
    except MemoryError:
        LOG.end("memory")
    except RecursionError:
        LOG.end("deep")
    except ImportError as error:
        LOG.end(f"unbuilt {type(error).__name__}: {error}")
    except BaseException as error:
        LOG.end(f"crash {type(error).__name__}: {error}")
    LOG.end("finished")


FILE = sys.argv[1]
LOG = Log()
emit = LOG.pending.append
to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
imported: set[str] = set()
IDLE = Statement(0)
with open(FILE, encoding="utf-8") as source:
    TEXT = source.read()
try:
    TREE = ast.parse(TEXT, FILE)
    CODE = compile(TEXT, FILE, "exec", dont_inherit=True)
except (SyntaxError, ValueError) as mistake:
    import traceback

    traceback.print_exception(type(mistake), mistake, None)
    sys.stderr.flush()
    LOG.end("unbuilt")
STATEMENTS = statements_of(TREE, TEXT.count("\n") + 1)
main()
