"""`serve`."""

import click


@click.command()
def serve() -> None:
    """Not built yet."""
    raise click.UsageError("not built yet")
