"""The database and the game file."""
