"""Leagues: a named, stored list of fixtures with fixed terms, and a ledger that only grows.

To read one, which replays no game and needs no ruleset:

    for listing in list_leagues(store):                 # id, name, title, teams, games, settled, joined
        summary = summarize(League.open(store, listing.id))  # by id or name; InputError if there is none
        summary.standings, summary.leaders, summary.minutes  # plain values: see `Summary`
        summary.fixtures, summary.missing, summary.rulings   # a fixture's `game` is its stored game's id
        league_report(summary)                               # all of it as a Report; `team=CODE` for one team
        league_page(summary)                                 # or as a self-contained page

Names and reasons are users' text.
"""

from hardwood_season.league.ledger import League
from hardwood_season.league.publishing import league_page
from hardwood_season.league.showing import league_json, league_report
from hardwood_season.league.summary import LeagueListing, Summary, list_leagues, summarize

__all__ = [
    "League",
    "LeagueListing",
    "Summary",
    "league_json",
    "league_page",
    "league_report",
    "list_leagues",
    "summarize",
]
