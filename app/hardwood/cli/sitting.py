"""`fork` and `resume`."""

import click


@click.command()
def fork() -> None:
    """Not built yet."""
    raise click.UsageError("not built yet")


@click.command()
def resume() -> None:
    """Not built yet."""
    raise click.UsageError("not built yet")
