"""`fair`."""

import click


@click.command()
def fair() -> None:
    """Not built yet."""
    raise click.UsageError("not built yet")
