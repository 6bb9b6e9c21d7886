"""Rewrites a syntax tree so that its expressions and statements report to the recorder.

Each place that reports is a site, and has a number. A report is a call that hands its value straight back, so the
code's own operations stay in its own frames, in their order and on their lines. main/stepper/site.ts lists the kinds.
"""

import ast
import contextlib
from typing import NamedTuple

RECORDER = "__recorder__"
NO_SITE = -1

type Placed = ast.expr | ast.stmt | ast.ExceptHandler
type Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp


class Site(NamedTuple):
    kind: str
    parent: int
    span: tuple[int, int, int, int]
    name: str
    # The variables whose values it reports. Those of a function are its parameters.
    binds: list[str]


sites: list[Site] = []
# For each site, the call or assignment that may change its value in place, if there is one.
changers: list[int] = []

_LOAD = ast.Load()
_KINDS: dict[type, str] = {
    ast.Name: "name",
    ast.Constant: "constant",
    ast.List: "list",
    ast.Tuple: "list",
    ast.Compare: "comparison",
    ast.Add: "sum",
    ast.Mult: "product",
}


def _site(kind: str, parent: int, node: Placed, name: str = "", binds: list[str] | None = None) -> int:
    span = (node.lineno, node.col_offset, node.end_lineno or node.lineno, node.end_col_offset or 0)
    sites.append(Site(kind, parent, span, name, binds or []))
    changers.append(NO_SITE)
    return len(sites) - 1


def _point(line: int, column: int = 0) -> ast.Pass:
    return ast.Pass(lineno=line, col_offset=column, end_lineno=line, end_col_offset=column)


def _report(method: str, site: int, *values: ast.expr) -> ast.Call:
    """The call of one of the recorder's methods, with these values and those of the variables that the site binds."""
    line, column, end_line, end_column = sites[site].span
    at = {"lineno": line, "col_offset": column, "end_lineno": end_line, "end_col_offset": end_column}
    function = ast.Attribute(ast.Name(RECORDER, _LOAD, **at), method, _LOAD, **at)
    bound = [ast.Name(name, _LOAD, **at) for name in sites[site].binds]
    return ast.Call(function, [ast.Constant(site, None, **at), *values, *bound], [], **at)


def _report_alone(method: str, site: int) -> ast.stmt:
    call = _report(method, site)
    return ast.copy_location(ast.Expr(call), call)


def _names_in(*targets: ast.expr | None) -> list[str]:
    names: list[str] = []
    for target in targets:
        if isinstance(target, ast.Name):
            names.append(target.id)
        elif isinstance(target, ast.Starred):
            names += _names_in(target.value)
        elif isinstance(target, ast.Tuple | ast.List):
            names += _names_in(*target.elts)
    return names


def _parameters(arguments: ast.arguments) -> list[str]:
    every = [*arguments.posonlyargs, *arguments.args, arguments.vararg, *arguments.kwonlyargs, arguments.kwarg]
    return [parameter.arg for parameter in every if parameter]


def _inside(node: ast.AST, site: int) -> None:
    """Rewrites the expressions directly under a node."""
    for field in node._fields:
        value = getattr(node, field, None)
        if isinstance(value, ast.expr):
            setattr(node, field, _expression(value, site))
        elif isinstance(value, list):
            value[:] = [_expression(item, site) if isinstance(item, ast.expr) else item for item in value]


def _changeable(node: ast.expr, parent: int, changer: int) -> ast.expr:
    site = len(sites)
    rewritten = _expression(node, parent)
    if site < len(sites):
        changers[site] = changer
    return rewritten


def _expression(node: ast.expr, parent: int, as_condition: bool = False) -> ast.expr:
    match node:
        case ast.Starred() | ast.Slice():
            _inside(node, parent)
            return node
        case ast.Call():
            return _call(node, parent)
        case ast.Subscript(slice=ast.Slice(lower=lower, step=step)):
            site = _site("slice", parent, node, "stepped" if step else "lower" if lower else "")
            _inside(node, site)
        case ast.Subscript():
            site = _site("index", parent, node)
            _inside(node, site)
        case ast.BoolOp():
            site = _site("logic", parent, node, "or" if isinstance(node.op, ast.Or) else "and")
            node.values = [_operand(value, site) if as_condition else _expression(value, site) for value in node.values]
        case ast.UnaryOp(op=ast.Not()):
            site = _site("not", parent, node)
            node.operand = _expression(node.operand, site, as_condition=True)
        case ast.UnaryOp(operand=ast.Constant()):
            site = _site("constant", parent, node)
        case ast.IfExp():
            site = _site("choice", parent, node)
            node.test = _test(node.test, site, "choice")[1]
            node.body = _expression(node.body, site)
            node.orelse = _expression(node.orelse, site)
        case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
            site = _comprehension(node, parent)
        case ast.NamedExpr():
            site = _site("naming", parent, node, node.target.id)
            node.value = _expression(node.value, site)
        case ast.Lambda():
            function = _site("function", NO_SITE, node, "<lambda>", _parameters(node.args))
            node.body = _entered(function, _step_on(node.body, "return", function))
            return node
        case ast.JoinedStr() | ast.TemplateStr():
            site = _site("other", parent, node)
            for piece in node.values:
                if isinstance(piece, ast.FormattedValue | ast.Interpolation):
                    piece.value = _expression(piece.value, site)
        case _:
            kind = _KINDS.get(type(node.op if isinstance(node, ast.BinOp) else node), "other")
            site = _site(kind, parent, node, node.id if isinstance(node, ast.Name) else "")
            _inside(node, site)
    return _report("part", site, node)


def _call(node: ast.Call, parent: int) -> ast.expr:
    function = node.func
    if isinstance(function, ast.Attribute):
        site = _site("method", parent, node, function.attr)
        function.value = _changeable(function.value, site, site)
    elif isinstance(function, ast.Name):
        site = _site("call", parent, node, function.id)
    else:
        site = _site("method", parent, node)
        node.func = _expression(function, site)
    node.args = [_changeable(argument, site, site) for argument in node.args]
    for keyword in node.keywords:
        keyword.value = _changeable(keyword.value, site, site)
    return _report("called", site, node)


def _operand(node: ast.expr, parent: int) -> ast.expr:
    """Python asks each operand of a condition only once whether it is true, so the answer takes its place."""
    return _report("truth", parent, _expression(node, parent, as_condition=True))


def _test(node: ast.expr, parent: int, name: str) -> tuple[int, ast.expr]:
    site = _site("test", parent, node, name)
    return site, _report("test", site, _expression(node, site, as_condition=True))


def _step_on(node: ast.expr, kind: str, parent: int) -> ast.expr:
    site = _site(kind, parent, node)
    return _report("give", site, _expression(node, site))


def _entered(function: int, body: ast.expr) -> ast.expr:
    return ast.copy_location(ast.BoolOp(ast.Or(), [_report("enter", function), body]), body)


def _loop(node: ast.For | ast.comprehension, parent: int) -> int:
    """Gives the site of the loop's turns."""
    loop = len(sites)
    node.iter = _step_on(node.iter, "loop", parent)
    return _site("turn", loop, node.target, binds=_names_in(node.target))


def _comprehension(node: Comprehension, parent: int) -> int:
    site = turn = _site("comprehension", parent, node, "list" if isinstance(node, ast.ListComp) else "")
    for loop in node.generators:
        turn = _loop(loop, turn)
        begun = ast.copy_location(ast.UnaryOp(ast.Not(), _report("step", turn)), loop.target)
        loop.ifs = [begun, *(_test(condition, turn, "filter")[1] for condition in loop.ifs)]
    if isinstance(node, ast.DictComp):
        node.value = _step_on(node.value, "element", turn)
    else:
        node.elt = _step_on(node.elt, "element", turn)
    return site


def _target(node: ast.expr, statement: int) -> None:
    if isinstance(node, ast.Subscript):
        site = _site("target", statement, node)
        node.value = _changeable(node.value, site, statement)
        node.slice = _report("part", site, _expression(node.slice, site))
    elif isinstance(node, ast.Tuple | ast.List):
        for item in node.elts:
            _target(item, statement)


def _block(statements: list[ast.stmt], parent: int) -> list[ast.stmt]:
    return [rewritten for statement in statements for rewritten in _statement(statement, parent)]


def _preamble_length(statements: list[ast.stmt]) -> int:
    """A docstring and imports from __future__ must stay first."""
    for index, statement in enumerate(statements):
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if not (is_text and index == 0 or isinstance(statement, ast.ImportFrom) and statement.module == "__future__"):
            return index
    return len(statements)


def _function(node: ast.FunctionDef) -> None:
    site = _site("function", NO_SITE, _point(node.lineno, node.col_offset), node.name, _parameters(node.args))
    start = _preamble_length(node.body)
    body = _block(node.body[start:], site)
    end = _site("end", site, _point(node.end_lineno or node.lineno))
    node.body[start:] = [_report_alone("enter", site), *body, _report_alone("step", end)]


def _methods(node: ast.ClassDef) -> None:
    for statement in node.body:
        if isinstance(statement, ast.FunctionDef):
            _function(statement)


def _statement(node: ast.stmt, parent: int) -> list[ast.stmt]:
    """A statement that holds others reports from within. Any other is followed by its report."""
    match node:
        case ast.Expr(value=ast.Constant(value=str())) | ast.AnnAssign(value=None) | ast.AsyncFunctionDef():
            return [node]
        case ast.Expr():
            site = _site("expression", parent, node)
            _inside(node, site)
        case ast.Assign() | ast.AugAssign() | ast.AnnAssign():
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            kind = "update" if isinstance(node, ast.AugAssign) else "assignment"
            site = _site(kind, parent, node, binds=_names_in(*targets))
            node.value = _expression(node.value or ast.Constant(None), site)
            for target in targets:
                _target(target, site)
        case ast.Return():
            site = _site("return", parent, node)
            if not node.value:
                return [_report_alone("step", site), node]
            node.value = _report("give", site, _expression(node.value, site))
            return [node]
        case ast.If() | ast.While():
            site, node.test = _test(node.test, parent, "if" if isinstance(node, ast.If) else "while")
            node.body, node.orelse = _block(node.body, site), _block(node.orelse, parent)
            return [node]
        case ast.Assert():
            node.test = _test(node.test, parent, "assert")[1]
            return [node]
        case ast.For():
            turn = _loop(node, parent)
            node.body = [_report_alone("step", turn), *_block(node.body, turn)]
            node.orelse = _block(node.orelse, parent)
            return [node]
        case ast.Try() | ast.TryStar():
            node.body = _block(node.body, parent)
            for handler in node.handlers:
                caught = _site("catch", parent, _point(handler.lineno), binds=[handler.name] if handler.name else [])
                handler.body = [_report_alone("step", caught), *_block(handler.body, parent)]
            node.orelse, node.finalbody = _block(node.orelse, parent), _block(node.finalbody, parent)
            return [node]
        case ast.With():
            names = _names_in(*(item.optional_vars for item in node.items))
            site = _site("statement", parent, _point(node.lineno), binds=names)
            node.body = [_report_alone("step", site), *_block(node.body, parent)]
            return [node]
        case ast.Match():
            for case in node.cases:
                site = _site("statement", parent, _point(case.pattern.lineno))
                case.body = [_report_alone("step", site), *_block(case.body, parent)]
            return [node]
        case ast.Global() | ast.Nonlocal():
            _site("declaration", parent, node, " ".join(node.names))
            return [node]
        case ast.Raise() | ast.Break() | ast.Continue():
            return [_report_alone("step", _site("statement", parent, node)), node]
        case ast.FunctionDef() | ast.ClassDef():
            _function(node) if isinstance(node, ast.FunctionDef) else _methods(node)
            site = _site("definition", parent, _point(node.lineno), node.name)
        case ast.Delete():
            site = _site("deletion", parent, node, " ".join(_names_in(*node.targets)))
            for target in node.targets:
                _target(target, site)
        case _:
            site = _site("statement", parent, node)
    return [node, _report_alone("step", site)]


def statements(body: list[ast.stmt]) -> list[ast.stmt]:
    """The top level of a file, or a statement at the prompt."""
    start = _preamble_length(body)
    top = _site("top", NO_SITE, _point(1))
    rewritten = [*body[:start], _report_alone("enter", top)]
    for statement in body[start:]:
        # One that is nested too deeply to go through still runs, with the reports that it has got.
        more = [statement]
        with contextlib.suppress(RecursionError):
            more = _statement(statement, top)
        rewritten += more
    return rewritten


def expression(node: ast.expr) -> ast.expr:
    """The call that a check makes."""
    top = _site("top", NO_SITE, node)
    return _entered(top, _step_on(node, "result", top))
