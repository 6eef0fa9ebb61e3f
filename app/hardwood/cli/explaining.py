"""`explain`."""

import click


@click.command()
def explain() -> None:
    """Not built yet."""
    raise click.UsageError("not built yet")
