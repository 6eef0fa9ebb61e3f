"""The routes of live tables."""

from starlette.routing import Route

ROUTES: list[Route] = []
