"""Figures drawn from the log, as inline SVG. They use one ink, the page's own, and attributes in place of styles."""

from companion.report.figures.pools import pool_chart
from companion.report.figures.ring import profile_ring
from companion.report.figures.tags import dog_tag, dog_tags
from companion.report.figures.tension import TensionRow, tension_map, tension_rows
from companion.report.figures.thinning import squad_thinning

__all__ = [
    "TensionRow",
    "dog_tag",
    "dog_tags",
    "pool_chart",
    "profile_ring",
    "squad_thinning",
    "tension_map",
    "tension_rows",
]
