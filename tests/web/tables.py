"""Sitting at a live table through its pages, as a browser without scripts would."""

import html
import re
from contextlib import contextmanager
from typing import NamedTuple

import attrs

from hardwood_core.plugins import installed
from hardwood_replays import Store
from tests import toy


class Board(NamedTuple):
    text: str
    at: str
    answers: list
    orders: list

    @classmethod
    def of(cls, response):
        assert response.status_code == 200, response.text

        def values(name):
            return [html.unescape(each) for each in re.findall(rf'name="{name}" value="([^"]*)"', response.text)]

        return cls(response.text, values("at")[0], values("answer"), values("order"))

    @property
    def over(self):
        return "data-over" in self.text


@attrs.frozen
class Table:
    client: object
    links: str
    seats: dict
    """Paths, by seat."""
    watch: str

    def board(self, seat=None):
        return Board.of(self.client.get(f"{self.seats.get(seat, self.watch)}/board"))

    def post(self, seat, **fields):
        return self.client.post(f"{self.seats.get(seat, self.watch)}/board", data=fields)

    def turn(self):
        """The seat that is asked, and its board. None once the game is over."""
        return next(((seat, board) for seat in self.seats if (board := self.board(seat)).answers), None)

    def play(self, choose, moves=10_000):
        """`choose` is given a board, and returns the fields to post."""
        for _ in range(moves):
            if (turn := self.turn()) is None:
                return
            seat, board = turn
            Board.of(self.post(seat, at=board.at, **choose(board)))


def start(client, **fields):
    """An underscore stands for the dot in a field's name, as in `coach_2="human"`."""
    page = client.post("/tables/new", data={name.replace("_", ".", 1): value for name, value in fields.items()})
    assert page.status_code == 200, page.text
    seats = dict(re.findall(r'data-seat="([^"]*)" href="([^"]*)"', page.text))
    watch = seats.pop("")
    return Table(client, page.url.path, seats, watch)


@contextmanager
def installing(rulesets=(), variants=(), coaches=()):
    """A third party's plugin, beside the real ones."""
    installed.cache_clear()
    installed().register("toy", lambda: toy.plugin(rulesets, variants, coaches))
    try:
        yield
    finally:
        installed.cache_clear()


def advised(board):
    return {"accept": "1"}


def stored(home):
    """The newest game's id and record."""
    with Store(home / "games.db") as store:
        game = store.games()[-1].id
        return game, store.get(game)
