"""Lists a checkout's modules, functions, classes and arguments, without importing it.

python tests/upgrades/list_names.py CHECKOUT > tests/upgrades/released_names/format-N.txt
"""

import ast
import sys
from pathlib import Path

PACKAGES = ("accounts", "arena", "game", "memorium", "memory", "scores")


def names_in(checkout):
    for package in PACKAGES:
        for path in sorted((checkout / package).rglob("*.py")):
            parts = path.relative_to(checkout).with_suffix("").parts
            module = ".".join(parts).removesuffix(".__init__")
            yield module
            yield from _members(ast.parse(path.read_text(encoding="utf-8")), f"{module}:")


def _members(scope, prefix):
    for node in scope.body:
        # Django takes a model's Meta away.
        if isinstance(node, ast.ClassDef) and node.name[0] != "_" and node.name != "Meta":
            yield f"{prefix}{node.name}({', '.join(_constructor(node))})".removesuffix("()")
            yield from _members(node, f"{prefix}{node.name}.")
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name[0] != "_":
            yield f"{prefix}{node.name}({', '.join(_arguments(node))})".removesuffix("()")


def _constructor(kind):
    for node in kind.body:
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            return _arguments(node)
    marks = " ".join(map(ast.unparse, [*kind.decorator_list, *kind.bases]))
    if "dataclass" not in marks and "NamedTuple" not in marks:
        return []
    fields = [node for node in kind.body if isinstance(node, ast.AnnAssign)]
    return [field.target.id + "=" * bool(field.value) for field in fields]


def _arguments(function):
    """`name=` has a default, and `*name` is passed by keyword."""
    spec = function.args
    positional = [*spec.posonlyargs, *spec.args]
    required = len(positional) - len(spec.defaults)
    names = [one.arg + "=" * (index >= required) for index, one in enumerate(positional)]
    pairs = zip(spec.kwonlyargs, spec.kw_defaults, strict=True)
    names += [f"*{one.arg}" + "=" * bool(default) for one, default in pairs]
    return [name for name in names if name not in ("self", "cls")]


if __name__ == "__main__":
    print("\n".join(names_in(Path(sys.argv[1]))))
