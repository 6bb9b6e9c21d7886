"""Lets a file import the student's own other files."""

import importlib.abc
import importlib.machinery
import sys
import types
from typing import Any

from . import program, stage


class _StudentsFiles(importlib.abc.Loader):
    def __init__(self, sources: dict[str, Any]) -> None:
        self.sources = sources

    def find_spec(self, name: str, *_: object) -> importlib.machinery.ModuleSpec | None:
        return importlib.machinery.ModuleSpec(name, self) if name in self.sources else None

    def exec_module(self, module: types.ModuleType) -> None:
        source = self.sources[module.__name__]
        module.__file__ = filename = f"{module.__name__}.py"
        stage.students_files.add(filename)
        program.give_builtins(module, source["python2"])
        tree: Any = program.parse(source["text"], source, filename)
        exec(compile(tree, filename, "exec"), vars(module))


def offer(sources: dict[str, Any]) -> None:
    """They are looked for last, so a student's copy of csplot never takes the place of the one that works here."""
    finder: Any = _StudentsFiles(sources)
    sys.meta_path.append(finder)
