"""The package that `hardwood new-ruleset` writes."""

from hardwood.scaffold.package import write_package

__all__ = ["write_package"]
