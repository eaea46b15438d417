"""Which backup an earlier copy of a game came from, and how large a game's file would be.

Raising the version also keeps out version 1 of the app, which would drop the parts of a desk that it does not know.
"""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("game", sa.Column("copy_from", sa.String))
    op.add_column("game", sa.Column("weight", sa.Integer))
