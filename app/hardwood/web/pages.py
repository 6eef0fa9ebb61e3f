"""Setting pages from their templates. It needs no Starlette, since `export --format html` uses it too."""

from functools import cache
from pathlib import Path

import jinja2

from hardwood_core import Grid, Heading

STATIC = Path(__file__).parent / "static"


def render(template: str, **values: object) -> str:
    """Every value is escaped. A name that the template wants and does not get is an error."""
    return _templates().get_template(template).render(values)


def compile_templates() -> None:
    for name in _templates().list_templates():
        _templates().get_template(name)


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.tests.update(grid=lambda part: isinstance(part, Grid), heading=lambda part: isinstance(part, Heading))
    return templates
