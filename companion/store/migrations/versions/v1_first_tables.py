"""Games, their moves and their texts."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _required(kind: type[sa.String | sa.Integer | sa.Boolean], *names: str) -> list[sa.Column[object]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "game",
        *_required(sa.String, "id", "summary", "desk"),
        *_required(sa.Integer, "stamp"),
        *_required(sa.Boolean, "binned"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "move",
        *_required(sa.String, "game", "id", "kind", "actor", "at", "events"),
        *_required(sa.Integer, "seq", "parent", "format"),
        sa.PrimaryKeyConstraint("game", "seq"),
        sa.UniqueConstraint("game", "id"),
        sa.ForeignKeyConstraint(["game"], ["game.id"], ondelete="CASCADE"),
    )
    op.create_table(
        "text",
        *_required(sa.String, "game", "key", "body", "at", "author", "speaker"),
        *_required(sa.Integer, "revision", "after"),
        *_required(sa.Boolean, "private", "starred"),
        sa.PrimaryKeyConstraint("game", "key", "revision"),
        sa.ForeignKeyConstraint(["game"], ["game.id"], ondelete="CASCADE"),
    )
