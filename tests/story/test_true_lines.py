from companion.story import grammar
from companion.story.sentences.falls import states_his_death


def test_can_is_a_verb_only_with_a_subject():
    assert "one can," in grammar.as_history("Skid says it was one can, not two", ())
    assert "as he could" in grammar.as_history("Skid runs as fast as he can", ())


def test_an_infinitive_after_an_aside_takes_no_and():
    assert ", and" not in grammar.as_history("Ram asks Deadwood, the kind one, to find out who shot his friend", ())


def test_a_fall_that_opens_with_a_participle_befell_him():
    for typed in ("Shot ten feet from Skid", "Cut down with the grenades in his hands"):
        assert grammar.as_history(typed, (), "Locker", purpose="fall").startswith("Locker was ")


def test_the_death_of_another_is_not_his():
    assert not states_his_death("locker", "Shot beside Skid, the last man who saw Ames drown")
    assert not states_his_death("locker", "Hit carrying Ram's body")
    assert states_his_death("locker", "Bled out in the brine")
