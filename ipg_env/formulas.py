"""The built-in pack as a package, so that other packs can import from `ipg_env.formulas`."""

from .shipped import shipped

__path__ = [str(shipped("formulas"))]
