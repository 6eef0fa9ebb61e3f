"""`league`."""

import click


@click.command()
def league() -> None:
    """Not built yet."""
    raise click.UsageError("not built yet")
