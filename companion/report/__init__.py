"""The story laid out for print, Markdown and HTML."""

from companion.report.options import FORMATS, PAPERS, Format, Options, Paper

__all__ = ["FORMATS", "PAPERS", "Format", "Options", "Paper"]
