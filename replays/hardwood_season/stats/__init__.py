"""Making a season folder from tables of statistics, as people save them."""

from hardwood_season.stats.importer import Imported, import_stats

__all__ = ["Imported", "import_stats"]
