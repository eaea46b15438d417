"""The log is only ever added to."""

import pytest

from companion.errors import Malformed
from companion.rules import draft
from companion.rules import events as e
from companion.rules.editions import Rules
from companion.story.log import Log, Record

START = draft.start(Rules(), ["ram", "bull"])


def add(log, kind, parent, *events):
    log.add(Record(log.next_seq, f"id{log.next_seq}", parent, kind, "gm", "", events))


def lost(log, *men):
    for man in men:
        add(log, "move", log.head.record.seq, e.StatusSet(man, "dead"))


def dead(log):
    return {man for man, status in log.head.state.fodder.items() if status == "dead"}


@pytest.fixture
def log():
    log = Log()
    add(log, "move", 0, START)
    lost(log, "skid", "saint", "raven")
    return log


def test_undo_and_redo_are_appended_and_find_the_same_moment(log):
    latest = log.head
    add(log, "undo", 3)
    assert (dead(log), log.ahead, log.stands(3), log.stands(4)) == ({"skid", "saint"}, latest, True, False)
    add(log, "redo", 4)
    assert (log.head, log.ahead, len(log.records)) == (latest, None, 6)


def test_a_jump_back_leaves_the_whole_way_forward_to_redo(log):
    add(log, "jump", 1)
    while log.ahead:
        add(log, "redo", log.ahead.record.seq)
    assert log.head.record.seq == 4


def test_a_new_move_after_undo_starts_a_branch_and_a_jump_reaches_the_old_one(log):
    add(log, "jump", 2)
    lost(log, "jewel")
    assert (dead(log), log.ahead) == ({"skid", "jewel"}, None)
    add(log, "jump", 4)
    assert dead(log) == {"skid", "saint", "raven"}
    assert [seq for seq in range(9) if log.stands(seq)] == [1, 2, 3, 4]
    assert [event.who for event in log.head.story.current.events(e.StatusSet)] == ["skid", "saint", "raven"]


@pytest.mark.parametrize(
    ("seq", "id", "parent", "kind", "events", "cause"),
    [
        (6, "new", 4, "move", (), "Move 5 is missing, repeated or out of order"),
        (5, "id2", 4, "move", (), "Move 5 is missing, repeated or out of order"),
        (5, "new", 4, "move", (START,), "A game starts once"),
        (5, "new", 2, "move", (), "does not follow"),
        (5, "new", 9, "jump", (), "does not follow"),
        (5, "new", 3, "undo", (e.GameEnded(),), "does not follow"),
    ],
)
def test_a_record_out_of_place_is_refused_and_changes_nothing(log, seq, id, parent, kind, events, cause):
    with pytest.raises(Malformed, match=cause):
        log.add(Record(seq, id, parent, kind, "gm", "", events))
    assert (log.head.record.seq, log.next_seq) == (4, 5)


def test_a_log_begins_with_the_start_of_the_game():
    with pytest.raises(Malformed, match="A game starts once"):
        add(Log(), "move", 0, e.GameEnded())
