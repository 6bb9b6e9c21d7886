"""Changes one token of a file, in every way that a slip of the hand might."""

import ast
import io
import tokenize

ALIKE = [
    ["+", "-", "*"], ["<", "<=", ">", ">=", "==", "!="], ["and", "or"], ["all", "any"], ["True", "False"],
    ["^", "|", "&"], ["+=", "-=", "="], ["if", "while"], ["break", "continue"], ["sqinput", "sqinput2"],
]
DROPPED = ["not", "return", "abs", "-"]


def neighbours_of(source):
    """For each line of a function, the names that could be typed for one another there."""
    functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    found = {}
    for function in functions:
        nodes = list(ast.walk(function))
        local = {node.arg for node in nodes if isinstance(node, ast.arg)}
        local |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        for line in range(function.lineno + 1, function.end_lineno + 1):
            found[line] = sorted(local)
    return found, {function.name for function in functions}


def replacements(token, local, functions):
    if token.type == tokenize.NUMBER and token.string.isdigit():
        return [str(int(token.string) + 1), str(int(token.string) - 1)]
    # A copied function that still calls the row's helper, or the other way round.
    twins = [name for name in (token.string.removesuffix("2d"), token.string + "2d") if name in functions]
    group = next((group for group in [*ALIKE, local, twins] if token.string in group), [])
    return [other for other in group if other != token.string] + ([""] if token.string in DROPPED else [])


def mistakes(source):
    """Every one that Python can still read."""
    local_names, functions = neighbours_of(source)
    lines = source.splitlines(keepends=True)
    made = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        (line, start), (_, end) = token.start, token.end
        for other in replacements(token, local_names[line], functions) if line in local_names else []:
            changed = lines[line - 1][:start] + other + lines[line - 1][end:].lstrip(" " * (not other))
            text = "".join([*lines[: line - 1], changed, *lines[line:]])
            try:
                compile(text, "mistake.py", "exec")
                made.append({"text": text, "line": f"{line}: {changed.strip()}"})
            except SyntaxError:
                pass
    return made
