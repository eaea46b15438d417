"""The services behind every page, route and command: load, decide, append, tell the listeners."""
