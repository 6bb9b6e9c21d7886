"""Finds syntax errors and undefined names by compiling a file. None of it is run.

The compiler's symbol tables decide whether each name is local or global, and its instructions say where.
"""

import ast
import builtins
import dis
import itertools
import json
import sys
import types
from collections.abc import Iterator
from typing import Any

from . import program, python2
from .stage import FILE

MOST_PROBLEMS = 100
MODULE_NAMES = {"__file__", "__builtins__", "__annotations__", "__conditional_annotations__"}
# A file that uses one of these may make names that the compiler cannot see, or expects some to be missing.
MAKES_NAMES = {"globals", "locals", "vars", "exec", "builtins", "__builtins__", "NameError", "UnboundLocalError"}
# These stand in for modules that have more names.
INCOMPLETE = {"turtle", "csgrid"}

type Source = dict[str, Any]
type Found = dict[str, Any]
type Scope = tuple[types.CodeType, list[dis.Instruction]]


def _syntax_error(error: SyntaxError) -> Found:
    start = max(0, (error.offset or 1) - 1)
    end = max(start, (error.end_offset or 0) - 1)
    place = {"line": error.lineno or 1, "start": start, "end": end}
    return {"type": type(error).__name__, "message": str(error.msg)[:300], **place}


def _syntax_errors(source: Source) -> Iterator[Found]:
    """One for each top-level statement at most, since Python stops at the first."""
    statements: Any = program.statements(source)
    for statement in statements:
        try:
            if isinstance(statement, SyntaxError):
                raise statement
            compile(ast.Module([statement], []), FILE, "exec", dont_inherit=True)
        except SyntaxError as error:
            yield _syntax_error(error)


def _scopes(code: types.CodeType) -> Iterator[Scope]:
    yield code, list(dis.get_instructions(code))
    for constant in code.co_consts:
        # Annotations are not worked out unless something asks for them.
        if isinstance(constant, types.CodeType) and constant.co_name != "__annotate__":
            yield from _scopes(constant)


def _starred_names(tree: ast.AST) -> set[str] | None:
    """What `import *` brings, or None if that cannot be known. Importing runs code, so nothing new is imported."""
    names: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            module = sys.modules.get(node.module or "")
            if module is None or node.module in INCOMPLETE:
                return None
            names.update(getattr(module, "__all__", None) or vars(module))
    return names


def _stored_by(instruction: dis.Instruction) -> tuple[str, ...]:
    """A fused instruction has two names, of which it may only load the second. To count that is to say less."""
    if not instruction.opname.startswith(("STORE_FAST", "STORE_NAME", "STORE_GLOBAL")):
        return ()
    names: Any = instruction.argval
    return (names,) if isinstance(names, str) else names


def _reads(code: types.CodeType, instructions: list[dis.Instruction]) -> Iterator[tuple[dis.Instruction, bool]]:
    """Each read of a name that may have no value, and whether anything in this scope can have given it one by then."""
    jumps_back = [(each.jump_target or 0, each.offset) for each in instructions if "JUMP_BACKWARD" in each.opname]
    parameters = code.co_argcount + code.co_kwonlyargcount + (code.co_flags & 0b1100).bit_count()
    first_stores = dict.fromkeys(code.co_varnames[:parameters], -1)
    for instruction in instructions:
        for name in _stored_by(instruction):
            first_stores.setdefault(name, instruction.offset)
    for read in instructions:
        if read.opname in ("LOAD_NAME", "LOAD_GLOBAL", "LOAD_FAST_CHECK"):
            store = first_stores.get(read.argval)
            yield read, store is not None and (store < read.offset or any(a <= read.offset <= b for a, b in jumps_back))


def _nearest(name: str, names: set[str]) -> str | None:
    import difflib

    # To offer evolve for an evolve2d that is not written yet would be to suggest a well-known mistake.
    is_2d = "2d" in name.lower()
    alike = [other for other in sorted(names) if not other.startswith("_") and ("2d" in other.lower()) == is_2d]
    by_lower_case = {other.lower(): other for other in alike}
    close = difflib.get_close_matches(name.lower(), by_lower_case, 1, 0.8)
    return by_lower_case[close[0]] if close else None


def _undefined_names(tree: ast.AST, module: types.CodeType, source: Source) -> Iterator[Found]:
    scopes = list(_scopes(module))
    starred = _starred_names(tree)
    if starred is None or any(MAKES_NAMES.intersection(code.co_names) for code, _ in scopes):
        return
    anytime = {*vars(builtins), *MODULE_NAMES, *starred, *(python2.names() if source["python2"] else ())}
    anytime.update(each.argval for _, all_of in scopes for each in all_of if each.opname == "STORE_GLOBAL")
    top_level = {each.argval for each in scopes[0][1] if each.opname == "STORE_NAME"}
    lines = source["text"].split("\n")
    for code, instructions in scopes:
        for read, may_be_set in _reads(code, instructions):
            name, place = read.argval, read.positions
            is_local = read.opname == "LOAD_FAST_CHECK"
            is_known = not is_local and (name in anytime or name in top_level and code is not module)
            if may_be_set or is_known or not place or not place.lineno:
                continue
            is_too_soon = is_local or name in top_level
            # The compiler counts bytes.
            start = len(lines[place.lineno - 1].encode()[: place.col_offset].decode(errors="ignore"))
            yield {
                "type": "UnboundLocalError" if is_local else "TooSoon" if is_too_soon else "NameError",
                "message": name[:100],
                "nearest": None if is_too_soon else _nearest(name, {*anytime, *top_level, *code.co_varnames}),
                "line": place.lineno,
                "start": start,
                "end": start + len(name),
            }


def _problems(source: Source) -> Iterator[Found]:
    try:
        tree: Any = program.parse(source["text"], source)
        module = compile(tree, FILE, "exec", dont_inherit=True)
    except SyntaxError as error:
        # Names are not looked for, since the statement that cannot be read may be the one that defines them.
        yield from list(_syntax_errors(source)) or [_syntax_error(error)]
    else:
        yield from _undefined_names(tree, module, source)


def find(source: Source) -> str:
    try:
        return json.dumps(list(itertools.islice(_problems(source), MOST_PROBLEMS)))
    except (ValueError, RecursionError, MemoryError):
        # It is too deeply nested to compile, or is not text. Run says so.
        return "[]"
