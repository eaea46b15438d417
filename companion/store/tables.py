"""The database's tables. A change here needs a migration in migrations/versions/."""

from sqlalchemy import UniqueConstraint
from sqlmodel import Field, SQLModel


class GameRow(SQLModel, table=True):
    __tablename__ = "game"

    id: str = Field(primary_key=True)
    # Rises with every write, so that any process can tell whether its copy is current.
    stamp: int
    summary: str
    desk: str
    binned: bool = False
    # For an earlier copy that a restore put beside the game itself, the time of its backup.
    copy_from: str | None = None
    # What it counts for against the limit on a game file, or None until that is next worked out.
    weight: int | None = None


class MoveRow(SQLModel, table=True):
    __tablename__ = "move"
    __table_args__ = (UniqueConstraint("game", "id"),)

    game: str = Field(primary_key=True, foreign_key="game.id", ondelete="CASCADE")
    seq: int = Field(primary_key=True)
    id: str
    parent: int
    kind: str
    actor: str
    at: str
    format: int
    events: str


class TextRow(SQLModel, table=True):
    __tablename__ = "text"

    game: str = Field(primary_key=True, foreign_key="game.id", ondelete="CASCADE")
    key: str = Field(primary_key=True)
    revision: int = Field(primary_key=True)
    body: str
    at: str
    author: str
    after: int
    private: bool
    starred: bool
    speaker: str
