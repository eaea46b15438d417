"""Alembic's entry point. The app passes in its own connection: see database.py."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True, transactional_ddl=True)
context.run_migrations()
