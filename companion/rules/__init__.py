"""The game itself, pure: no framework, database, clock or random source."""
