"""Turns a prepared source (main/python/source/prepare.ts) into top-level statements and a namespace for them."""

import ast
import builtins
import re
import sys
import types
import warnings

from . import python2
from .stage import FILE

warnings.simplefilter("ignore", SyntaxWarning)


def give_builtins(module, is_python2):
    if is_python2:
        module.__builtins__ = {**vars(builtins), **python2.names()}


def new_namespace(name, is_python2):
    module = types.ModuleType(name)
    module.__file__ = FILE
    give_builtins(module, is_python2)
    sys.modules[name] = module
    return vars(module)


def parse(text, source, filename=FILE, mode="exec"):
    tree = ast.parse(text, filename, mode)
    if source["python2"] and ("/" in text or "has_key" in text):
        python2.Meaning(source["wholeDivision"]).visit(tree)
    return tree


def statements(source):
    """Each top-level statement in order, or in its place the SyntaxError that it is."""
    try:
        return parse(source["text"], source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        pass
    lines = source["text"].split("\n")
    starts = source["blockStarts"]
    found = []
    for start, end in zip(starts, [*starts[1:], len(lines)]):
        found += _block(lines[start:end], start, source)
    return found


def _block(lines, offset, source):
    try:
        return ast.increment_lineno(parse("\n".join(lines), source), offset).body
    except SyntaxError as error:
        failure = error
    except (ValueError, RecursionError, MemoryError) as error:
        failure = SyntaxError(str(error))
    failure.filename = FILE
    failure.lineno = (failure.lineno or 1) + offset
    failure.end_lineno = failure.lineno
    failure.msg = re.sub(r"(?<=line )\d+", lambda line: str(int(line[0]) + offset), str(failure.msg))
    failure.heading = lines[0]
    stray = failure.lineno - 1 - offset
    if str(failure.msg).startswith("unindent") and 0 < stray < len(lines):
        # The function above a line that is half way out may be whole, so it is tried. If it then fails, the line
        # is to blame, unless it begins another function.
        if re.match(r"\s*def\b", lines[stray]):
            failure.heading = lines[stray]
        return [*_block(lines[:stray], offset, source), failure]
    return [failure]


def execute(statement, namespace):
    exec(compile(ast.Module([statement], []), FILE, "exec", dont_inherit=True), namespace)


def release_traceback(error):
    """Frees a traceback link by link. Python would do it by recursion, and a deep one would overflow the stack."""
    entries = []
    entry, error.__traceback__ = error.__traceback__, None
    while entry:
        entries.append(entry)
        entry, entries[-1].tb_next = entry.tb_next, None
    while entries:
        entries.pop()
