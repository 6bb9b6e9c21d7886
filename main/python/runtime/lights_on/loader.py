"""Loads a file a statement at a time, steps over what goes wrong, and keeps every function that it ever defined."""

import ast
import json
import re
import types

from . import program, script, stage, switches
from .stage import FILE

# In the meter's units: see shared/python/meter.ts.
STATEMENT_BUDGET = 10_000
IMPORT_BUDGET = 100_000
LOAD_BUDGET = 25_000
MOST_REPORTED = 500
VARIABLE_ARGUMENTS = 0x04  # The flag of a code object that takes *args.

namespace = {}
functions = []


class _Loading(script.Script):
    """Ends a statement as soon as it turns out to be a game."""

    def show(self, *_):
        self.cut("playing")

    click = typed = show

    def sleep(self, seconds):
        self.output_left -= script.MOST_OUTPUT // 10
        if self.output_left < 0:
            self.cut("playing")


def _code_of(value):
    function = getattr(value, "__wrapped__", value) if callable(value) else None
    if isinstance(function, types.FunctionType) and function.__code__.co_filename == FILE:
        return function.__code__, function.__defaults__ or ()
    return None, ()


def _names_in(code):
    inner = [_names_in(constant) for constant in code.co_consts if isinstance(constant, types.CodeType)]
    return set(code.co_names).union(*inner)


def _is_stub(statement):
    return isinstance(statement, ast.FunctionDef) and all(
        isinstance(line, ast.Pass) or isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant)
        for line in statement.body
    )


def _names_bound_by(statement):
    if isinstance(statement, ast.FunctionDef):
        return [statement.name]
    return [
        node.name if isinstance(node, ast.FunctionDef) else node.id
        for node in ast.walk(statement)
        if isinstance(node, ast.FunctionDef) or isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    ]


def _new_definitions(statement, known):
    for name in _names_bound_by(statement):
        value = namespace.get(name)
        if value is known.get(name) or len(functions) >= MOST_REPORTED:
            continue
        code, defaults = _code_of(value)
        if code:
            known[name] = value
            functions.append(value)
            yield {
                "id": len(functions) - 1,
                "name": name[:100],
                "line": statement.lineno,
                "required": code.co_argcount - len(defaults),
                "accepted": code.co_argcount + bool(code.co_flags & VARIABLE_ARGUMENTS),
                "uses": sorted(_names_in(code))[:200],
                "switches": switches.switches_in(statement),
                "stub": _is_stub(statement),
            }


def _only_defines(statement):
    if isinstance(statement, (ast.FunctionDef, ast.Import, ast.ImportFrom)):
        return True
    return isinstance(statement, ast.Assign) and isinstance(statement.value, (ast.Constant, ast.Lambda, ast.Name))


def _with_guarded_set_up(statements):
    """The statements, with the imports and constants under `if __name__ == ...` too, since functions may need them."""
    for statement in statements:
        yield statement
        if isinstance(statement, ast.If) and getattr(getattr(statement.test, "left", None), "id", "") == "__name__":
            yield from filter(_only_defines, statement.body)


def _run(statement):
    """Runs one statement, and gives how it ended and the work that it took."""
    importing = isinstance(statement, (ast.Import, ast.ImportFrom))
    before = None if _only_defines(statement) else dict(namespace)
    stage.host.budget(IMPORT_BUDGET if importing else STATEMENT_BUDGET)
    ending = json.loads(_Loading().run(lambda: program.execute(statement, namespace)))
    work = stage.host.budget()
    # A game that was cut short must not leave its count of moves behind.
    if before and ending["kind"] in ("playing", "endless"):
        namespace.update(before)
    return ending, 0 if importing else work + 1


def _modules_of(statement):
    if isinstance(statement, ast.Import):
        return [alias.name for alias in statement.names]
    return [statement.module or ""] if isinstance(statement, ast.ImportFrom) else []


def load(source, definitionsOnly):
    """Loads a file for the checks."""
    script.make_repeatable()
    return json.dumps(load_forgivingly(source, definitionsOnly))


def load_forgivingly(source, definitions_only=False):
    global namespace
    script.enforce_budgets()
    stage.use(_Loading())
    namespace = program.new_namespace("hw3pr1", source["python2"])
    definitions, skipped, imports, variables, known = [], [], [], [], {}
    work = 0
    for statement in _with_guarded_set_up(program.statements(source)):
        if isinstance(statement, SyntaxError):
            name = re.match(r"\s*def\s+(\w{1,100})", statement.heading)
            skipped.append({"line": statement.lineno, "ending": script.describe(statement), "defines": name and name[1]})
        elif _only_defines(statement) or not (definitions_only or work > LOAD_BUDGET):
            imports += _modules_of(statement)
            variables += [name[:100] for name in _names_bound_by(statement)]
            ending, cost = _run(statement)
            work += cost
            definitions += _new_definitions(statement, known)
            if ending["kind"] != "returned":
                name = statement.name[:100] if isinstance(statement, ast.FunctionDef) else None
                skipped.append({"line": statement.lineno, "ending": ending, "defines": name})
    return {
        "definitions": definitions,
        "skipped": skipped[:MOST_REPORTED],
        "imports": imports[:100],
        "variables": sorted(set(variables) - set(known))[:MOST_REPORTED],
    }
