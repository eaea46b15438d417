"""The prep board: the GM's own side of the table, before and during play."""
