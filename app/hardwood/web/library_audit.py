"""Auditing a game file that the host has dropped on the Library."""

import json
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from hardwood import api
from hardwood.game import Game
from hardwood.web.guards import require_host
from hardwood.web.pages import render
from hardwood.web.site import store_of
from hardwood_core import InputError
from hardwood_core.telling import spelt_out
from hardwood_events import parse
from hardwood_replays import Verdict, decode_game

_LONGEST = 400


async def audit_upload(request: Request) -> Response:
    """The body is the file. It is stored only with `keep=yes`."""
    require_host(request)
    return await run_in_threadpool(_audit, request, await request.body())


def _audit(request: Request, data: bytes) -> Response:
    name = request.query_params.get("name", "")[:120] or "the file"
    store, game = store_of(request), Game(decode_game(data, name))
    record, verdict = game._record, api.verify(game)
    if request.query_params.get("keep") == "yes":
        try:
            store.add(record, game._board())
        except InputError as error:
            raise InputError(f"{name} was not kept: {error}") from None
    whole = record.sealed and not record.copy and not record.seal_fault
    html = render(
        "audit.html",
        name=name,
        verdict=verdict,
        events=len(record.lines),
        sides=_sides(verdict),
        stored=store.find(record) if whole else None,
        keepable=whole,
    )
    if "application/json" in request.headers.get("accept", ""):
        return JSONResponse({"verdict": verdict.verdict, "event": verdict.event, "html": html})
    return HTMLResponse(html)


def _sides(verdict: Verdict) -> list[tuple[str, str, str, list[tuple[str, bool]]]]:
    """The wrong event and the right one: each in words, and field by field with those that differ marked."""
    lines = [line.encode() for line in (verdict.logged, verdict.expected) if line]
    events: list[dict[str, Any]] = [parse(line) for line in lines]

    def fields(event: dict[str, Any]) -> list[tuple[str, bool]]:
        spelt = [
            {key: json.dumps(value, ensure_ascii=False) for key, value in each.items()} for each in (event, *events)
        ]
        return [
            (_cut(f"{key}: {value}"), any(other.get(key) != value for other in spelt))
            for key, value in spelt[0].items()
        ]

    titles = [("The log says", "bad")] * bool(verdict.logged) + [("The rules give", "good")]
    return [
        (title, shade, _cut(spelt_out(line)), fields(event))
        for (title, shade), line, event in zip(titles, lines, events, strict=False)
    ]


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "\N{HORIZONTAL ELLIPSIS}"
