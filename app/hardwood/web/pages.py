"""Setting pages from their templates. It needs no Starlette, since `export --format html` uses it too."""

from functools import cache
from pathlib import Path

import jinja2

from hardwood_core import Grid, Heading
from hardwood_season.templating import page_templates

STATIC = Path(__file__).parent / "static"


def render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values)


def compile_templates() -> None:
    for name in _templates().list_templates():
        _templates().get_template(name)


@cache
def _templates() -> jinja2.Environment:
    templates = page_templates("hardwood.web")
    templates.tests.update(grid=lambda part: isinstance(part, Grid), heading=lambda part: isinstance(part, Heading))
    return templates
