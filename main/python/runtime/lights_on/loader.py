"""Loads a file a statement at a time, steps over what goes wrong, and keeps every function that it ever defined."""

import ast
import json
import re
import types

from . import modules, program, script, stage, switches
from .stage import FILE

# In the meter's units. Past it, only the statements that define something are run.
LOAD_BUDGET = 300_000
MOST_DEFINITIONS = 5000
MOST_REPORTED = 500
VARIABLE_ARGUMENTS = 0x04  # The flag of a code object that takes *args.

namespace = {}
functions = []
# What the top-level statements printed, as the JSON of its events.
_printed = []


class _Loading(script.Script):
    """Ends a statement as soon as it turns out to be a game."""

    def __init__(self, questions=0):
        # It does for a name as well as for a size.
        super().__init__(typed=["5"] * questions, most_lines=2000)
        self.sleeps_left = 10

    def show(self, *_):
        self.cut("playing")

    click = show

    def sleep(self, seconds):
        self.sleeps_left -= 1
        if self.sleeps_left < 0:
            self.cut("playing")

    @property
    def has_asked(self):
        return '{"ask":"input"}' in self.events


def _code_of(value):
    function = getattr(value, "__wrapped__", value) if callable(value) else None
    if isinstance(function, types.FunctionType) and function.__code__.co_filename in stage.students_files:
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
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return [statement.name]
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return [(alias.asname or alias.name).partition(".")[0] for alias in statement.names]
    return [
        node.name if isinstance(node, ast.FunctionDef) else node.id
        for node in ast.walk(statement)
        if isinstance(node, ast.FunctionDef) or isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    ]


def _values_bound(names):
    """Each name with its value, and what is inside any of the student's own modules among them."""
    if "*" in names and len(stage.students_files) > 1:
        names = list(namespace)
    for name in names:
        value = namespace.get(name)
        yield name, value
        if isinstance(value, types.ModuleType) and vars(value).get("__file__") in stage.students_files:
            yield from ((f"{name}.{inner}", function) for inner, function in list(vars(value).items()))


def _new_definitions(statement, names, known):
    for name, value in _values_bound(names):
        code, defaults = (None, ()) if value is known.get(name) else _code_of(value)
        if code:
            known[name] = value
            functions.append(value)
            yield {
                "id": len(functions) - 1,
                "name": name[:100],
                "line": statement.lineno,
                "lastLine": statement.end_lineno,
                "parameters": [name[:100] for name in code.co_varnames[: min(code.co_argcount, 10)]],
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


def _run(statement, names):
    """Runs one statement, and gives how it ended and the work that it took."""
    importing = isinstance(statement, (ast.Import, ast.ImportFrom))
    before = None if _only_defines(statement) else dict(namespace)
    # A question is answered if the answer may be kept. Any other is taken for a move.
    run = _Loading(questions=3 if names else 0)
    stage.host.budget(script.SLICE)
    ending = json.loads(run.run(lambda: program.execute(statement, namespace)))
    work = run.work + stage.host.budget()
    _printed.extend([event for event in run.events if event.startswith('{"print"')][: MOST_REPORTED - len(_printed)])
    if ending["kind"] == "raised" and run.has_asked:
        # The made-up answer may be to blame.
        ending = {"kind": "waiting", "line": ending["line"]}
    # A game that was cut short must not leave its count of moves behind.
    if before and ending["kind"] not in ("returned", "raised"):
        namespace.update(before)
    return ending, 0 if importing and ending["kind"] == "returned" else work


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
    modules.offer(source["modules"])
    namespace = program.new_namespace("hw3pr1", source["python2"])
    definitions, skipped, imports, variables, known = [], [], [], [], {}
    work, left_out = 0, None
    for statement in _with_guarded_set_up(program.statements(source)):
        if isinstance(statement, SyntaxError):
            name = re.match(r"\s*def\s+(\w{1,100})|(\w{1,100}) *=[^=]", statement.heading)
            names = [name[1] or name[2]] if name else []
            skipped.append({"line": statement.lineno, "ending": script.describe(statement), "binds": names})
        elif len(functions) >= MOST_DEFINITIONS or work > 2 * LOAD_BUDGET:
            left_out = left_out or statement.lineno
        elif _only_defines(statement) or not (definitions_only or work > LOAD_BUDGET):
            names = _names_bound_by(statement)
            imports += _modules_of(statement)
            variables += [name[:100] for name in names]
            ending, cost = _run(statement, names)
            work += cost
            definitions += _new_definitions(statement, names, known)
            if ending["kind"] != "returned":
                line = ending.get("type") == "SyntaxError" and ending["line"] or statement.lineno
                skipped.append({"line": line, "ending": ending, "binds": [name[:100] for name in names[:50]]})
        else:
            left_out = left_out or statement.lineno
    return {
        "definitions": definitions,
        "skipped": skipped[:MOST_REPORTED],
        "leftOutFrom": left_out,
        "printed": [json.loads(event)["print"][:500] for event in _printed],
        "imports": imports[:100],
        "variables": sorted(set(variables) - set(known))[:MOST_REPORTED],
    }
