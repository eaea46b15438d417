"""The journal, and the editor for any one text in it."""
