# Checks the syntax of a program and of the modules of its own that it imports, and that the
# others are installed, without running any. For Python 2 and 3: check.py MAIN FOLDER
import ast
import os
import sys
import traceback

MYPY = False
if MYPY:
    from typing import Iterator  # noqa: F401

if sys.version_info >= (3,):
    from importlib.util import find_spec
else:
    from pkgutil import find_loader as find_spec

main, top = sys.argv[1:]
roots = [os.path.dirname(main), top]


def imports(node):
    # type: (ast.AST) -> Iterator[tuple[int, list[str]]]
    """Those that are sure to be needed: not under a `try`, or a test of the platform."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            for alias in child.names:
                yield 0, alias.name.split(".")
        elif isinstance(child, ast.ImportFrom):
            for alias in child.names:
                yield child.level, (child.module.split(".") if child.module else []) + [alias.name]
        elif isinstance(child, ast.If) and "__name__" not in ast.dump(child.test):
            pass
        elif isinstance(child, ast.stmt) and not type(child).__name__.startswith("Try"):
            for found in imports(child):
                yield found


pending, missing = [main], []
for path in pending:
    try:
        with open(path, "rb") as source:
            text = source.read()
        compile(text, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, TypeError) as error:
        if not isinstance(error, SyntaxError):
            error = SyntaxError("%s: %s" % (path, error))
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    for level, parts in imports(ast.parse(text)):
        places = [os.path.normpath(path + "/.." * level)] if level else roots
        for place in places:
            for count in range(1, len(parts) + 1):
                stem = os.path.join(place, *parts[:count])
                for own in (stem + ".py", stem + "/__init__.py"):
                    if os.path.isfile(own) and own not in pending:
                        pending.append(own)
        stems = [os.path.join(place, parts[0]) for place in places]
        is_own = level or any(os.path.isdir(s) or os.path.isfile(s + ".py") for s in stems)
        # Python can be installed with these, but without the part that they need.
        name = {"tkinter": "_tkinter", "turtle": "_tkinter"}.get(parts[0], parts[0])
        if not is_own and name not in sys.modules and not find_spec(name):
            missing.append(parts[0])
if missing:
    sys.exit("missing: " + missing[0])
