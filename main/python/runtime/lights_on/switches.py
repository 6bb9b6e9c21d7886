"""Finds the names that a function branches on, and values for them that would take it down each branch."""

import ast

MOST_NAMES = 8
MOST_VALUES = 4


def _constants(node):
    items = node.elts if isinstance(node, (ast.List, ast.Tuple, ast.Set)) else [node]
    values = [item.value for item in items if isinstance(item, ast.Constant)]
    return [value for value in values if type(value) in (str, bool, int) and len(str(value)) <= 15]


def _tested(test):
    if isinstance(test, ast.Name):
        yield test.id, [True]
    elif isinstance(test, ast.UnaryOp):
        yield from _tested(test.operand)
    elif isinstance(test, ast.Compare) and isinstance(test.ops[0], (ast.Eq, ast.NotEq, ast.Is, ast.In)):
        # `who.lower() == "c"` is a test of `who`.
        subject = getattr(test.left.func, "value", None) if isinstance(test.left, ast.Call) else test.left
        if isinstance(subject, ast.Name):
            yield subject.id, _constants(test.comparators[0])[:1]


def _tests_in(statements):
    for statement in statements:
        for node in (statement, getattr(statement, "value", None)):
            if isinstance(node, (ast.If, ast.IfExp)):
                yield node.test
        yield from _tests_in(getattr(statement, "body", []) + getattr(statement, "orelse", []))


def switches_in(statement):
    found = {}
    for test in _tests_in([statement]):
        for name, values in _tested(test):
            found.setdefault(name[:100], {}).update(dict.fromkeys(values))
    return [{"name": name, "values": list(values)[:MOST_VALUES]} for name, values in found.items() if values][:MOST_NAMES]
