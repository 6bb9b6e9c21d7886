"""Makes the changes to a file that no teacher would take a mark for."""

import ast
import copy
import random

SYNONYMS = {
    "allOnes": ["isAllOnes", "all_ones", "hasWon", "done_yet"],
    "randBL": ["randomBinaryList", "random_bl", "coins"],
    "runGenerations": ["run_generations", "play", "lightsOn"],
    "runGenerations2d": ["run2dGenerations", "runGenerations2D", "playBig"],
}
COMMENTS = ['print "old"', ">>> allOnes([1])", "def evolve(L):", "it's [0, 1, 1, 0]", "import csgrid", "“é” ■"]
OLD_BODIES = ["pass", "return {0}", "return None", "print({0})", "return {0}[0] + 1", "return [2 * n for n in {0}]"]


def functions(tree):
    return [node for node in tree.body if isinstance(node, ast.FunctionDef)]


def parameters(function):
    return [argument.arg for argument in function.args.args]


def insert_somewhere(tree, rng, make):
    function = rng.choice(functions(tree))
    blocks = [node.body for node in ast.walk(function) if isinstance(node, (ast.FunctionDef, ast.If, ast.While))]
    block = rng.choice(blocks)
    names = rng.sample(parameters(function), rng.randint(0, len(parameters(function))))
    at = rng.randrange(len(block))
    block[at:at] = ast.parse(make(names)).body


def prints(tree, rng):
    forms = ["print({})", "print('now', {})", "print('-' * 9)", "for _n in range(30): print('step', _n, {})"]
    for _ in range(rng.randint(1, 3)):
        insert_somewhere(tree, rng, lambda names: rng.choice(forms).format(", ".join(names)))


def logging(tree, rng):
    insert_somewhere(tree, rng, lambda names: f"logging.debug('with %s', ({', '.join(names)}))".replace("(())", "0"))
    tree.body[:0] = ast.parse("import logging\nlogging.basicConfig(level=logging.DEBUG)").body


def slowness(tree, rng):
    forms = ["__import__('time').sleep(3)", "for _n in range(500): pass", "sum(range(1000))"]
    insert_somewhere(tree, rng, lambda names: rng.choice(forms))


def renames(tree, rng):
    names = [function.name for function in functions(tree)]
    new = {name: rng.choice([*SYNONYMS.get(name, []), f"helper_{'abcdefghijklmnopqrstuvwxyz'[at % 26]}"])
           for at, name in enumerate(names) if rng.random() < 0.4}
    new |= {name: f"my_{name}" for function in functions(tree) for name in parameters(function) if name not in names}
    for node in ast.walk(tree):
        for field in ("id", "arg", "name"):
            if not isinstance(node, ast.alias) and getattr(node, field, None) in new:
                setattr(node, field, new[getattr(node, field)])


def docstrings(tree, rng):
    for function in functions(tree):
        function.body.insert(0, ast.Expr(ast.Constant("\n".join(rng.sample(COMMENTS, 3)))))


def reordering(tree, rng):
    """Every function moves, but the versions of one stay in their order."""
    found = functions(tree)
    if len({function.name for function in found}) == len(found):
        places = [at for at, node in enumerate(tree.body) if node in found]
        rng.shuffle(found)
        for at, function in zip(places, found, strict=True):
            tree.body[at] = function


class Looping(ast.NodeTransformer):
    """Turns `return f(...)` and `return 1 + f(...)` into the next turn of a loop."""

    def __init__(self, function):
        self.function = function
        self.counts = any(self.recursion_in(node)[1] for node in ast.walk(function) if isinstance(node, ast.Return))

    def recursion_in(self, node):
        sides = [node.value.left, node.value.right] if isinstance(node.value, ast.BinOp) else [node.value]
        calls = [side for side in sides if isinstance(side, ast.Call) and ast.unparse(side.func) == self.function.name]
        added = [side.value for side in sides if isinstance(side, ast.Constant)]
        return (calls[0], sum(added)) if calls and len(calls) + len(added) == len(sides) else (None, 0)

    def visit_Return(self, node):
        call, added = self.recursion_in(node)
        if call:
            names = ", ".join(parameters(self.function)[: len(call.args)])
            return ast.parse(f"{names} = {', '.join(map(ast.unparse, call.args))}\n_turns += {added}\ncontinue").body
        return ast.parse(f"return _turns + ({ast.unparse(node.value)})").body if self.counts else node


def loops(tree, rng):
    for function in functions(tree):
        looping, last = Looping(function), function.body[-1]
        if isinstance(last, ast.Return) and looping.recursion_in(last)[0]:
            function.body = ast.parse("_turns = 0").body + [
                ast.While(ast.Constant(True), looping.visit(copy.deepcopy(function)).body, [])
            ]
        elif isinstance(last, ast.Return) and isinstance(last.value, ast.ListComp) and rng.random() < 0.7:
            [over] = last.value.generators
            loop = f"for {ast.unparse(over.target)} in {ast.unparse(over.iter)}:"
            step = f"_new.append({ast.unparse(last.value.elt)})"
            function.body[-1:] = ast.parse(f"_new = []\n{loop} {step}\nreturn _new").body


def copies(tree, rng):
    """Only in a function that gives a value back: another may be meant to change its argument."""
    for function in functions(tree):
        if isinstance(function.body[-1], ast.Return) and parameters(function) and rng.random() < 0.5:
            name = parameters(function)[0]
            function.body.insert(0, ast.parse(f"{name} = __import__('copy').deepcopy({name})").body[0])


def old_versions(tree, rng):
    for function in rng.choices(functions(tree), k=rng.randint(1, 5)):
        old = copy.deepcopy(function)
        old.body = ast.parse(rng.choice(OLD_BODIES).format(parameters(function)[0])).body
        first = next(other for other in functions(tree) if other.name == function.name)
        tree.body.insert(tree.body.index(first), old)


def trying_it_out(tree, rng):
    forms = ["print('hello')", "name = input('Name? ')", "if __name__ == '__main__':\n    input()"]
    games = [function.name for function in functions(tree) if function.name == "runGenerations"]
    tree.body += ast.parse(rng.choice(forms + [f"print({name}([0, 1, 0, 0, 1, 0]))" for name in games] * 3)).body


EDITS = [loops, copies, reordering, old_versions, trying_it_out, renames, prints, logging, slowness, docstrings]


def edited(source, seed, always):
    """The file with a few kinds of edit, among them the one numbered `always`, and the names of those kinds."""
    rng = random.Random(seed)
    tree = ast.parse(source)
    edits = [edit for at, edit in enumerate(EDITS) if at == always % len(EDITS) or rng.random() < 0.25]
    for edit in edits:
        edit(tree, rng)
    lines = ast.unparse(ast.fix_missing_locations(tree)).split("\n")
    text = "\n".join(f"{line}  # {rng.choice(COMMENTS)}" if line.endswith(")") and rng.random() < 0.1 else line
                     for line in lines)
    compile(text, "edited.py", "exec")
    return {"text": text + "\n", "edits": [edit.__name__ for edit in edits]}
