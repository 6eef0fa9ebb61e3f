"""How the templates of HTML pages are read."""

import jinja2


def page_templates(package: str) -> jinja2.Environment:
    """A package's `templates` folder. Every value is escaped, and a name that is wanted and not given is an error."""
    return jinja2.Environment(
        loader=jinja2.PackageLoader(package),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
