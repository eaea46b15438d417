"""A GM companion and session journal for Carry. The Python modules are internal: see docs/architecture.md."""
