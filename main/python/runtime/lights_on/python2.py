"""What Python 2 means, for a file whose syntax the app has already translated."""

import ast
import functools
import operator
import sys
import time

from . import stage


def _listed(function):
    return lambda *args, **options: list(function(*args, **options))


def _divide(a, b):
    return a // b if isinstance(a, int) and isinstance(b, int) else a / b


def _raw_input(prompt=""):
    return stage.current.typed(str(prompt))


def _input(prompt=""):
    text = _raw_input(prompt)
    try:
        return eval(text.strip(), sys._getframe(1).f_globals)
    except (NameError, SyntaxError):
        # Python 2 would raise. A file that mixes the two versions wants the text.
        return text


def names():
    """The built-in names that differ."""
    time.clock = time.perf_counter
    sys.maxint = sys.maxsize
    return {
        "range": _listed(range), "map": _listed(map), "filter": _listed(filter), "zip": _listed(zip),
        "xrange": range, "raw_input": _raw_input, "input": _input, "reduce": functools.reduce,
        "cmp": lambda a, b: (a > b) - (a < b), "long": int, "unicode": str, "basestring": str, "unichr": chr,
        "reload": lambda module: module, "StandardError": Exception,
        "__divide__": _divide, "__has_key__": operator.contains,
    }


def _call(name, arguments, place):
    function = ast.copy_location(ast.Name(name, ast.Load()), place)
    return ast.copy_location(ast.Call(function, arguments, []), place)


class Meaning(ast.NodeTransformer):
    """Makes / between whole numbers round down, and brings back dict.has_key."""

    def __init__(self, whole_division):
        self.whole_division = whole_division

    def visit_BinOp(self, node):
        self.generic_visit(node)
        if self.whole_division and isinstance(node.op, ast.Div):
            return _call("__divide__", [node.left, node.right], node)
        return node

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if self.whole_division and isinstance(node.op, ast.Div) and isinstance(node.target, ast.Name):
            old = ast.copy_location(ast.Name(node.target.id, ast.Load()), node)
            return ast.copy_location(ast.Assign([node.target], _call("__divide__", [old, node.value], node)), node)
        return node

    def visit_Call(self, node):
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr == "has_key" and len(node.args) == 1:
            return _call("__has_key__", [node.func.value, node.args[0]], node)
        return node
