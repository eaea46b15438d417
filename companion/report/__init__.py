"""The story laid out for print, Markdown and HTML."""
