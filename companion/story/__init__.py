"""Events read as a story, and what each viewer may see of it."""
