"""The web app: the library, the replay viewer and live tables. `hardwood serve` runs it."""
