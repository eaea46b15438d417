"""The diary's one voice: what can be turned safely is, and the rest is left alone."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.story.grammar import as_history, as_spoken, commanded, in_the_past, retold, wished


@pytest.mark.parametrize(
    ("present", "past"),
    [
        ("Locker orders the men back, and his orders stand.", "Locker ordered the men back, and his orders stood."),
        (
            "The men are trading stories when Bull, who never gets mail, starts in.",
            "The men were trading stories when Bull, who never got mail, started in.",
        ),
        (
            "Saint makes the men walk, and can’t stop tonight.",
            "Saint made the men walk, and could not stop that night.",
        ),
        (
            "“He knows it’s mined,” says Bull, and the boy grabs a can of peaches.",
            "“He knows it’s mined,” said Bull, and the boy grabbed a can of peaches.",
        ),
        (
            "Rounds come through the floor, and Big White lies still.",
            "Rounds came through the floor, and Big White lay still.",
        ),
        ("Both of them turn to Jewel, who lies to them.", "Both of them turned to Jewel, who lied to them."),
        ("The two will share a hole where Sayles sleeps.", "The two would share a hole where Sayles slept."),
        ("He wins, and the job he was in line for goes to Ram.", "He won, and the job he was in line for went to Ram."),
        ("He pays for it in lives and limbs.", "He paid for it in lives and limbs."),
        ("He knows how little will be done.", "He knew how little would be done."),
        ("He demands that one of them go.", "He demanded that one of them go."),
        ("This morning he swore it. Now he waits.", "That morning he swore it. Now he waited."),
        ("If he sends that answer, Ram goes.", "If he sent that answer, Ram went."),
        ("Ram tries to help, and his letters come back.", "Ram tried to help, and his letters came back."),
    ],
)
def test_the_present_becomes_the_past_outside_quotations(present, past):
    assert in_the_past(present) == past


@pytest.mark.parametrize(
    ("stake", "told"),
    [
        ("If I win, I get my grandfather's watch back", "Saint got his grandfather’s watch back."),
        ("if i win we go back for bull, if i lose we leave him", "The men went back for Bull."),
        ("You keep the *seat*, but you are never forgiven.", "Saint kept the *seat*, but he was never forgiven."),
        ("Raven lets me keep it", "Raven let Saint keep it."),
        ("he buys my story", "Ram bought Saint’s story."),
        ("prisoner cracks", "The prisoner cracked."),
        (
            "You keep it, but Ram only has to say names and watch your ears.",
            "Saint kept it, but Ram only had to say names and watch Saint’s ears.",
        ),
        ("She trusts you. She tells you. One night, no more.", "She trusted Saint. She told him. One night, no more."),
        ("She counts it, and flummoxes you with it.", "She counted it, and flummoxed Saint with it."),
        ("he begs ram for a syrette", "Saint begged Ram for a syrette."),
        ("walks out thru the wire", "Saint walked out through the wire."),
        ("signs", "Saint signed."),
        ("I skedaddle", "Saint skedaddled."),
        ("get the radio", "Saint got the radio."),
        ("I'm not the one who steps on a mine", "Saint was not the one who stepped on a mine."),
        (
            "The squad watches you fail, and it follows you home.",
            "The squad watched Saint fail, and it followed him home.",
        ),
    ],
)
def test_a_stake_is_retold_of_the_man_by_name(stake, told):
    assert retold(stake, "saint", "ram") == told


@pytest.mark.parametrize(
    "stake",
    [
        "peaches",
        "I want him to admit it",
        "he talks",
        "PILOT LANDS ANYWAY",
        "le prêtre me dit où",
        "I tell you",
        "Do I live?",
    ],
)
def test_a_stake_that_could_be_read_two_ways_is_not_turned(stake):
    assert retold(stake, "saint", "ram") is None


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("saint signs it and walks out", "Saint signed it and walked out."),
        (
            "Saint said the village is empty, and the mortar hits came closer.",
            "Saint said the village was empty, and the mortar hits came closer.",
        ),
        ("a man lies gut-shot", "A man lay gut-shot."),
        ("skid calls him a vc suspect", "Skid called him a VC suspect."),
        ("ram lies on the record", "Ram lied on the record."),
        ("locker lies again", "Locker lied again."),
        ("He died among the rice shoots.", "He died among the rice shoots."),
        (
            "The ferry burned. She took it from his burned hands, and wept.",
            "The ferry burned. She took it from his burned hands, and wept.",
        ),
        (
            "driver says ravens brother didnt come. jewel signed and goes home",
            "The driver said Raven’s brother did not come. Jewel signed and went home.",
        ),
        ("its sunday, temple died slow w no morphine", "It was Sunday, and Temple died slow with no morphine."),
        ("two dead men lay in the road", "Two dead men lay in the road."),
        ("They hid in the temple", "They hid in the temple."),
        ("prof hid in the whale temple", "Professor hid in the whale temple."),
        ("Cowboy BLUFFS -- and it works!! Oof", "Cowboy bluffed, and it worked."),
        ("Raven's in the hole & Skid's rifle jams", "Raven was in the hole and Skid’s rifle jammed."),
        ("skid catches up at the bridge", "Skid caught up at the bridge."),
        ("ram goes in with the valve open", "Ram went in with the valve open."),
        ('Ram goes "say again"', "Ram said, “Say again.”"),
        ("Saint carried her, and we ran.", "Saint carried her, and the men ran."),
    ],
)
def test_a_hurried_line_is_made_a_sentence_and_one_in_the_past_keeps_its_words(typed, told):
    assert as_history(typed) == told


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        (
            "3 dead. ram hit by the sniper, whole squad saw",
            "Three dead. Ram was hit by the sniper, and the whole squad saw.",
        ),
        ("voss burned the page. told locker to wait", "Voss burned the page. He told Locker to wait."),
        ("saint found a cot, bandages, a spoon", "Saint found a cot, bandages, a spoon."),
        ("bull rammed gate shut w a truck", "Bull rammed the gate shut with a truck."),
        (
            "saint said no to the old man at the gate. left him there",
            "Saint said no to the old man at the gate. He left him there.",
        ),
    ],
)
def test_the_small_words_that_haste_left_out_are_put_back(typed, told):
    assert as_history(typed) == told


@pytest.mark.parametrize("typed", ["peaches", "the radio, the map", "rocket, on the roof"])
def test_a_scrap_with_no_verb_is_not_made_a_sentence(typed):
    assert as_history(typed, about="Ram", purpose="fall") is None


@pytest.mark.parametrize(
    "typed",
    [
        "Saint took six gold leaves out of the safe.",
        "Locker left it on the basement steps.",
        "Saint let her night boat pass.",
        "Locker got Bull to sign fake manifests.",
    ],
)
def test_a_line_that_needs_nothing_is_left_as_it_is(typed):
    assert as_history(typed) == typed


@pytest.mark.parametrize(
    ("typed", "you", "told"),
    [
        ("Coyote, you've got the log open.", "", "Coyote had got the log open."),
        ("You told Skid to wait.", "ram", "Ram told Skid to wait."),
        ("Locker, you come to Ram with your notebook.", "", "Locker came to Ram with his notebook."),
        ("You smell them.", "", None),
    ],
)
def test_you_is_named_only_when_it_can_be_one_man(typed, you, told):
    assert as_history(typed, you=you) == told


def test_people_are_spelled_as_names_and_a_line_with_no_subject_is_about_somebody():
    people = ("capt doyle", "lien")
    assert as_history("He said no.", people, "Ram") == "Ram said no."
    assert as_history("gives capt doyle liens ring", people, "Ram") == "Ram gave Captain Doyle Lien’s ring."


def test_in_a_fight_a_they_that_is_set_against_us_is_the_enemy():
    assert as_history("While we held our fire they were crossing.", fighting=True) == (
        "While the men held their fire the enemy was crossing."
    )
    assert as_history("We held them off.", fighting=True) == "The men held the enemy off."
    assert as_history("We got the kids out, and they ran.", fighting=True) == "The men got the kids out, and they ran."


def test_how_things_stood_is_put_further_back():
    assert as_history("Ram found a bottle and hid it. Skid knows", earlier=True) == (
        "Ram had found a bottle and hidden it. Skid knew."
    )


@pytest.mark.parametrize(
    ("stake", "wish"),
    [
        ("I get the radio", "to get the radio"),
        ("Raven lets me keep it", "Raven to let him keep it"),
        (
            "Saint confesses that he slept, names Loc, and is believed.",
            "to confess that he slept, name Loc, and be believed",
        ),
        ("the ice goes to the club & we stay put", "the ice to go to the club and the men to stay put"),
        ("stays nailed shut", None),
        ("I can sleep", None),
        ("peaches", None),
    ],
)
def test_a_winning_stake_is_told_as_a_wish(stake, wish):
    assert wished(stake, "saint", "ram") == wish


@pytest.mark.parametrize(
    ("order", "spoken", "reported"),
    [
        ("bull get to the engine", "Bull, get to the engine.", "Bull to get to the engine"),
        ("hold the ramp", "Hold the ramp.", "the men to hold the ramp"),
        ("drop him bull", "Drop him, Bull.", None),
        ("cover me", "Cover me.", None),
        ("everybody back, lift it", "Everybody back, lift it.", None),
    ],
)
def test_an_order_is_reported_only_if_it_is_one_plain_command(order, spoken, reported):
    assert (as_spoken(order), commanded(as_spoken(order))) == (spoken, reported)


def test_a_long_piece_of_writing_is_left_as_it_is():
    piece = "ram walks on and on, " * 100
    assert (as_history(piece), in_the_past(piece), retold(piece, "ram")) == (piece, None, None)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(
        st.sampled_from(
            [
                "I",
                "you",
                "he",
                "my",
                "and",
                "to",
                "gets",
                "get",
                "is",
                "Saint's",
                ",",
                ".",
                "“",
                "”",
                '"',
                "*",
                "white",
                "big",
                "mine",
                "'s",
                "\n",
                *("ß", "--", "we", "dead", "no", "lol", "him", "hit", "then", "!", "radio", "2", "says"),
            ]
        )
    )
)
@pytest.mark.slow
def test_any_words_are_turned_or_refused(words):
    typed = " ".join(words)
    assert "" not in (retold(typed, "saint"), wished(typed, "saint"), commanded(as_spoken(typed)))
    told = as_history(typed) or typed
    assert told.count("ß") + told.count("SS") == typed.count("ß")


@pytest.mark.parametrize(
    ("stake", "told"),
    [
        ("You fight, and the two of you never speak.", "Raven fought, and the two of them never spoke."),
        ("You win, and the blame falls on both of you.", "Raven won, and the blame fell on both of them."),
        ("You win, and you both know it.", "Raven won, and they both knew it."),
        ("You win, and you need each other.", "Raven won, and they needed each other."),
        ("Ram gives you two days.", "Ram gave Raven two days."),
        ("Ram is afraid of you all day.", "Ram was afraid of Raven all day."),
        ("You are all right.", "Raven was all right."),
    ],
)
def test_only_a_plural_you_is_told_as_them(stake, told):
    assert retold(stake, "raven", "ram") == told


def test_just_now_is_just_then_in_the_past():
    told = in_the_past("Saint screams. He might say anything just now.")
    assert told == "Saint screamed. He might say anything just then."


@pytest.mark.parametrize("words", ["on its way", "in its own truck"])
def test_a_possessive_its_is_not_taken_for_it_is(words):
    assert retold(f"the mail is {words}", "raven") == f"The mail was {words}."
