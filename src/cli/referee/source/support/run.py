"""Runs a program under `python -S` as `python MAIN` would. For Python 2 and 3: run.py MAIN"""

import os
import site
import sys

if hasattr(site, "setquit"):
    site.setquit()
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
# Python 2 empties a module that nothing refers to.
runner = sys.modules["__main__"]
program = sys.modules["__main__"] = type(sys)("__main__")
program.__file__ = sys.argv[0]
with open(sys.argv[0], "rb") as source:
    code = compile(source.read(), sys.argv[0], "exec")
try:
    exec(code, vars(program))
except Exception:
    # This file is no part of the learner's traceback.
    import traceback

    kind, error, trace = sys.exc_info()
    traceback.print_exception(kind, error, trace and trace.tb_next)
    sys.exit(1)
