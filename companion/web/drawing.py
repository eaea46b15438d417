"""Jinja, with shorter ways for what a screen does a thousand times: print a value, call a macro, include a part."""

from collections.abc import MutableMapping
from functools import lru_cache
from types import FunctionType
from typing import Any

from flask import templating
from jinja2 import compiler, nodes, runtime
from markupsafe import Markup, escape

_escaped = lru_cache(maxsize=2048)(escape)


def printed(value: object) -> Markup:
    """What `escape` gives, without making it anew for words that the last screen had too."""
    if type(value) is str:
        return _escaped(value)
    return value if type(value) is Markup else escape(value)


class _Compiler(compiler.CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: compiler.Frame | None = None) -> None:
        """A compiled template prints each value through its module's `escape`."""
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import printed as escape")


class _Context(runtime.Context):
    def call(self, callee: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Jinja's own searches each callee for what it wants passed, which is known for these two kinds."""
        if type(callee) is runtime.Macro:
            args = (self.eval_ctx, *args)
        elif type(callee) is not FunctionType or hasattr(callee, "jinja_pass_arg"):
            return super().call(callee, *args, **kwargs)
        kwargs.pop("_block_vars", None)
        kwargs.pop("_loop_vars", None)
        return callee(*args, **kwargs)


class Environment(templating.Environment):
    code_generator_class = _Compiler
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict: Jinja's own ChainMap is slow to copy, and it is copied at every include and import."""
        return {**self.globals, **(d or {})}
