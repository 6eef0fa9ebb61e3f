"""Seasons: stat-table import, fixtures, parallel runs, standings, card fitting and reports."""
