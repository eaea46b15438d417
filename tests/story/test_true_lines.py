import pytest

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


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Changing Jewel's dressing, Ram sees it.", "Changing Jewel’s dressing, Ram saw it."),
        ("Ram found the woman he'd just killed.", "Ram found the woman he had just killed."),
        ("Ram says hold the bridge.", "Ram said, “Hold the bridge.”"),
        ("Ram says he'll have the map.", "Ram said he would have the map."),
        ("Ram made Skid dig up the cans and carry them.", "Ram made Skid dig up the cans and carry them."),
        ("Everyone hears the tubes pop.", "Everyone heard the tubes pop."),
        ("The squad leaves tomorrow.", "The squad would leave the next day."),
        ("The Lt. wants a name.", "The Lt. wanted a name."),
    ],
)
def test_a_line_means_the_same_in_the_past(typed, told):
    assert grammar.as_history(typed, purpose="scene") == told


def test_what_befell_the_squad_is_not_laid_on_the_last_man_named():
    assert "He lost" not in grammar.as_history("coyote got out. lost the hide", about="the squad")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("i talk my way out and keep the letter", "and kept the letter"),
        ("I beat the hell out of him and get my letter back", "and got "),
        ("I tell him to go and get the radio", "to go and get the radio"),
    ],
)
def test_a_mans_second_act_goes_into_the_past_with_his_first(typed, told):
    assert told in grammar.retold(typed, "saint", "raven", ())


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("tho pours the tea", "Tho poured the tea."),
        ("loan gave jewel a coke", "Loan gave Jewel a coke."),
        ("jewel told loan about the tower", "Jewel told Loan about the tower."),
        ("jewel asked for a loan", "Jewel asked for a loan."),
        ("jewel offered to loan him ten dollars", "Jewel offered to loan him ten dollars."),
        ("jewel owned up and white made him write it out", "Jewel owned up and White made him write it out."),
    ],
)
def test_a_name_that_is_also_a_word_is_known_by_its_place(typed, told):
    assert grammar.as_history(typed, ("Mr Tho", "Madame Loan")) == told


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Ram says nobody tells the captain.", "Ram said nobody would tell the captain."),
        ("Ram says nobody knows the way.", "Ram said nobody knew the way."),
        ("Raven says one word and he shoots the dog.", "Raven said one word and he would shoot the dog."),
        ("The boat comes for Jewel tomorrow.", "The boat would come for Jewel the next day."),
        ("Jewel goes to the brig unless Ram signs.", "Jewel would go to the brig unless Ram signed."),
        ("Ram asks him to pay tomorrow.", "Ram asked him to pay the next day."),
    ],
)
def test_an_order_a_threat_or_a_plan_is_not_told_as_done(typed, told):
    assert grammar.as_history(typed) == told


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Ram sent the bus through with its forty passengers.", "Ram sent the bus through with its forty passengers."),
        ("Why does she keep looking at the roof?", "Why did she keep looking at the roof?"),
        ("Temple says don't, not very loud.", "Temple said, “Don’t,” not very loud."),
        (
            "Temple was helping the keeper of the family register, and heard him count.",
            "Temple was helping the keeper of the family register, and heard him count.",
        ),
    ],
)
def test_words_that_were_right_are_not_made_wrong(typed, told):
    assert grammar.as_history(typed) == told


def test_a_counted_noun_owns_nothing():
    assert grammar.neatened("two drivers dead, the drivers seat empty") == "Two drivers dead, the driver’s seat empty"
