"""A scene as a story: the table's words lead, and nothing of the table is in it."""

import re
from collections import Counter
from itertools import count

import pytest

from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.rules.squad import SQUAD, name
from companion.rules.state import Hit
from companion.simulate import simulate
from companion.story import harm, sentences, texts
from companion.story.view import EVERYONE
from companion.table import journal, people
from companion.table.game import Game
from tests.story.telling import new_game, story

TABLE_TALK = r"\b(?:GM|sides?|dice|d\d+|Profile|Burden|Endgame|fallout|[Ss]cene \d+|Accuser|Brawler|Warrior|Soldier)\b"
CALL_SIGN = "|".join(map(name, SQUAD))
STAKES = {
    "ram_wins": "I get the radio.",
    "ram_loses": "You drop it.",
    "saint_wins": "I sleep.",
    "saint_loses": "You sleep, and wake up wet.",
}


class Quarrel:
    def __init__(self, sides=("ram", "saint"), **stakes):
        self.game = new_game()
        self.scene, self.id = self.game.play(m.FrameScene()), self.game.play(m.OpenConflict(sides))
        for label, words in stakes.items():
            who, which = label.split("_")
            self.game.write(texts.stake_key(self.scene, self.id, who, winning=which == "wins"), words)
        self.game.play(m.GiveIn("saint"))

    def say(self, words, who="gm", **marks):
        self.game.write(f"s{self.scene}/c{self.id}/happened/{who}", words, **marks)

    @property
    def told(self):
        return story(self.game.view())


def fallen(*hits, **typed):
    game = new_game()
    game.play(m.AddScene("action", victory=None, hits=tuple(Hit(*hit) for hit in hits)))
    for part, words in typed.items():
        game.write(f"s{game.view().story.current.id}/{part.replace('_', '/')}", words)
    return story(game.view())


def test_only_the_stakes_that_came_true_are_told_and_the_ledger_has_them_all_as_typed():
    quarrel = Quarrel(**STAKES)
    assert quarrel.told == "Ram got the radio. Saint slept, and woke up wet."
    view = quarrel.game.view()
    assert {line.words for line in sentences.lines(view, view.story.current) if line.kind == "dice"} >= {
        *STAKES.values()
    }


def test_a_stake_that_cannot_be_turned_stands_apart_as_his_own_words():
    view = Quarrel(ram_wins="If I win, peaches {who}").game.view()
    (line,) = sentences.story(view, view.story.current)
    assert (line.form, line.words) == ("apart", "“Peaches {who}.”")
    assert "Ram" in line.text


def test_stakes_that_say_the_same_are_told_once():
    quarrel = Quarrel(
        ram_wins="The patrol is called off.", saint_loses="The patrol is called off, and you answer for it."
    )
    assert quarrel.told == "The patrol was called off, and Saint answered for it."


def test_how_a_man_overreached_comes_before_how_it_ended():
    quarrel = Quarrel(ram_wins="I get the radio.", saint_loses="You plead so long that they laugh.")
    assert quarrel.told == "Saint pleaded so long that they laughed. In the end Ram got the radio."


def test_the_gms_stakes_are_told_of_the_man_they_befell():
    assert Quarrel(("saint", "gm"), gm_wins="You lose the map.").told == "Saint lost the map."


def test_a_stake_of_the_gms_with_no_subject_is_not_given_to_the_man():
    assert "Saint got" not in Quarrel(("saint", "gm"), gm_wins="gets her front page").told


def test_with_no_words_a_conflict_is_one_line():
    assert Quarrel().told == "Saint gave way to Ram."


def test_a_stake_that_came_true_is_told_only_if_the_tables_line_leaves_it_out():
    quarrel = Quarrel(**STAKES)
    quarrel.say("ram takes the radio off him")
    assert quarrel.told == "Ram took the radio off him. Saint slept, and woke up wet."


def test_shorthand_is_set_apart_as_it_was_jotted():
    quarrel = Quarrel()
    quarrel.say("the radio, prof, 2 mags")
    (line,) = sentences.story(quarrel.game.view(), quarrel.game.view().story.current)
    assert (line.words, line.form, line.jotted) == ("The radio, Professor, two magazines.", "apart", True)


def test_a_jotted_note_about_the_men_joins_the_story_and_any_other_is_left_alone():
    quarrel = Quarrel()
    journal.add_note(quarrel.game, quarrel.scene, "a", "saint says hes fine. ram wont look")
    journal.add_note(quarrel.game, quarrel.scene, "b", "buy more f***ing pencils")
    assert quarrel.told == "Saint said he was fine. Ram would not look. buy more f***ing pencils"


def test_a_player_who_says_i_is_quoted():
    quarrel = Quarrel()
    quarrel.say("I let him have it.", "saint")
    assert quarrel.told == "As Saint told it: I let him have it."


def test_a_private_line_silences_nothing_for_the_players():
    quarrel = Quarrel(**STAKES)
    quarrel.say("Ram got the radio by blackmail.", private=True)
    assert story(quarrel.game.view(EVERYONE)) == "Ram got the radio. Saint slept, and woke up wet."


def test_the_burden_a_man_called_on_is_set_apart():
    quarrel = Quarrel()
    quarrel.game.write("burden/saint/1", "I owe everyone.")
    quarrel.game.write(f"s{quarrel.scene}/c{quarrel.id}/burden/saint", "1")
    assert re.search(r"Saint.*: I owe everyone\.$", quarrel.told)


@pytest.mark.parametrize(
    ("card", "typed", "words", "apart"),
    [
        (
            "a",
            "Mr. Tho waits. Does Ram pay Mr. Tho, or leave?",
            "Mr. Tho waited.",
            False,
        ),
        ("a", "The team is at the door: does he go?", "The team was at the door.", False),
        ("a", "Bull asks, “Am I scared?”", "Bull asked, “Am I scared?”", False),
        ("", "The well is dry. Who drank it?", "The well is dry. Who drank it?", True),
        ("", "gunny finds skids stash", "Gunny found Skid’s stash.", False),
        (
            "",
            "she comes to the wire. what does saint tell her? ram is watching",
            "She came to the wire. Ram was watching.",
            False,
        ),
        ("", "Orr offers Ram a stripe. It has US markings.", "Orr offered Ram a stripe. It had US markings.", False),
        ("", "You are at the hut.", "You are at the hut.", True),
        ("", "ram lays out the tags. say it or I will", "Ram laid out the tags. “Say it or I will.”", False),
        ("", "The well was dry. What do you do?", "The well was dry.", False),
    ],
)
def test_a_prompt_is_told_in_the_past_and_the_gms_own_words_stand(card, typed, words, apart):
    game = new_game()
    game.write(f"s{game.play(m.FrameScene(card=card))}/text", typed)
    opening = sentences.framing(game.view(), game.view().story.current)
    assert (opening.words, opening.apart) == (words, apart)


def test_an_order_is_quoted_and_a_refusal_follows_it():
    game = new_game()
    scene = game.play(m.FrameScene("action"))
    game.write(texts.order_key(scene, scene, 1), "take the dike")
    game.play(m.AnswerOrder("saint", False, False, 6))
    game.write(texts.instead_key(scene, scene, 1, "saint"), "I stay in the ditch")
    assert story(game.view()) == "Ram ordered the men to take the dike. Saint ignored him and stayed in the ditch."


def test_a_death_is_told_once_and_is_never_left_in_doubt():
    kill = ("bull", "kill")
    assert fallen(kill) == "Bull was killed. He was twenty-five."
    assert fallen(kill, fell_bull="Bull died in the ditch.") == "Bull died in the ditch."
    assert fallen(kill, note_a="Bull died in the ditch.") == "Bull died in the ditch."
    assert fallen(kill, fell_bull="Bull sat down.") == "Bull sat down. He did not survive."
    assert fallen(kill, fell_bull="one in the neck") == "Bull was killed: one in the neck."
    assert fallen(kill, fell_bull="Bull died.", pockets_bull="A comb") == "Bull died. In Bull’s pockets: A comb"


def test_bare_casualties_share_a_sentence():
    assert fallen(("bull", "wound"), ("skid", "shock")) == "Skid was left in shock, and Bull was wounded."


def test_once_the_table_has_told_a_fight_the_lightly_hurt_are_left_to_the_roll_call():
    hits = ("skid", "shock"), ("bull", "serious")
    assert fallen(*hits, happened="It went badly.") == "It went badly. Bull was badly wounded."


def test_a_struck_scene_keeps_its_facts():
    quarrel = Quarrel(**STAKES)
    journal.strike(quarrel.game, quarrel.scene)
    assert quarrel.told == "Saint gave way to Ram."


@pytest.mark.parametrize(("seed", "edition"), [(0, "third-printing"), (1, "2005"), (7, "third-printing")])
def test_a_game_with_nothing_typed_names_the_fallen_never_the_table_and_seldom_repeats(seed, edition):
    view = simulate(seed=seed, rules=Rules(edition=edition), words=False).view()
    said = []
    for scene in view.story.scenes:
        told = [line for line in sentences.story(view, scene) if line.kind != "telling"]
        assert all(
            re.fullmatch(r"[A-Z][^{}]*\.", line.text) and not re.search(r"  | [.,;]|\. [a-z]", line.text)
            for line in told
        )
        assert not re.search(TABLE_TALK, " ".join([view.heading(scene), *(line.text for line in told)]))
        casualties = " ".join(line.text for line in told if line.kind == "casualty")
        named = (one for one in harm.in_scene(scene) if one.harm == "kill" or " of the men " not in casualties)
        assert all(name(casualty.who) in casualties for casualty in named)
        said += [re.sub(rf"(?:{CALL_SIGN})(?:(?:, | and )(?:{CALL_SIGN}))*", "X", line.text) for line in told]
    assert sum(times - 1 for times in Counter(said).values()) < len(said) / 4


def test_a_line_that_tells_only_the_aftermath_is_given_the_win_as_its_turn():
    quarrel = Quarrel(
        ram_wins="I get the radio away from the lieutenant.", saint_loses="You sulk in your hole all night."
    )
    quarrel.say("the batteries are dead")
    assert (
        quarrel.told
        == "Ram got the radio away from the lieutenant. The batteries were dead. Saint sulked in his hole all night."
    )


def test_a_stake_is_not_told_beside_a_line_that_says_the_same():
    quarrel = Quarrel(ram_wins="I lead him out at last.", saint_loses="You stand so long that Ram leads you out.")
    quarrel.say("ram leads him out. saint throws up")
    assert quarrel.told == "Ram led him out. Saint threw up."


def test_a_man_alone_in_the_turn_is_he_in_the_ending():
    quarrel = Quarrel(saint_loses="You ask so many questions that you know too much.")
    quarrel.say("saint signs, the debt is wiped")
    assert quarrel.told == "Saint asked so many questions that he knew too much. He signed, and the debt was wiped."


def test_a_line_with_no_subject_is_about_the_one_man_in_the_conflict():
    quarrel = Quarrel(("saint", "gm"))
    quarrel.say("kept the map. gunny says: next time")
    assert quarrel.told == "Saint kept the map. Gunny said: “Next time.”"


@pytest.mark.parametrize("wish", ["I want to get the boy to Doc", "I get the boy to Doc"])
def test_a_loser_whose_stake_says_only_that_the_other_got_his_way_is_told_to_have_wanted_something(wish):
    lost = "Ram gets his way, and it is something you say that settles it for him."
    assert Quarrel(saint_wins=wish, saint_loses=lost, ram_wins="I tell the lieutenant.").told == (
        "Saint wanted to get the boy to Doc. Ram told the lieutenant. "
        "It was something Saint said that settled it for Ram."
    )


def test_several_deaths_are_one_passage_that_leaves_out_the_shaken():
    game = new_game()
    game.play(
        m.AddScene("action", victory=None, hits=(Hit("bull", "kill"), Hit("skid", "kill"), Hit("coyote", "shock")))
    )
    scene = game.view().story.current
    for who in ("bull", "skid"):
        game.write(f"s{scene.id}/fell/{who}", f"{name(who)} died in the ditch.")
    (passage,) = sentences.paragraphs(sentences.story(game.view(), scene))
    assert " ".join(line.plain for line in passage) == ("Bull died in the ditch. Skid died in the ditch.")


def test_a_man_who_objects_and_obeys_is_told_of():
    game = new_game()
    scene = game.play(m.FrameScene("action"))
    game.write(texts.order_key(scene, scene, 1), "take the dike")
    game.play(m.AnswerOrder("jewel", True, False, 6))
    assert story(game.view()).endswith("Jewel thought it was a mistake, and obeyed anyway.")


@pytest.mark.parametrize(
    ("roll", "effect", "line", "ours"),
    [
        (6, "serious", "They held.", "Bull came out of it too badly wounded to fight again."),
        (8, "kill", "The dead lay everywhere.", "Among the dead was Bull."),
    ],
)
def test_a_casualty_that_the_tables_line_left_out_is_joined_to_it(roll, effect, line, ours):
    game = new_game()
    scene = game.play(m.FrameScene("action"))
    answers = [m.AnswerOrder("saint", True, True, 6), m.AnswerOrder("jewel", True, False, 6)]
    for move in (*answers, m.CallRoll(), m.AddDie("ram", 6), m.AddDie("gm", 6), m.Roll("ram", 3), m.Roll("gm", roll)):
        game.play(move)
    game.play(m.SpendFallout((Hit("bull", effect),)))
    game.write(f"s{scene}/c{scene}/happened/gm", line)
    assert story(game.view()) == f"{line} {ours}"


def test_a_refusal_is_told_even_if_the_tables_line_passes_over_it():
    game = new_game()
    scene = game.play(m.FrameScene("action"))
    game.play(m.AnswerOrder("saint", False, False, 6))
    game.write(f"s{scene}/c{scene}/happened/gm", "They held the dike.")
    assert story(game.view()) == "Saint would not do as Ram said. They held the dike."


def scene_with(game, words, **texts):
    if game.state.scene:
        game.play(m.EndScene())
    scene = game.play(m.FrameScene())
    for part, typed in {"text": words, **texts}.items():
        game.write(f"s{scene}/{part.replace('_', '/')}", typed)
    return sentences.framing(game.view(EVERYONE), game.view().story.current)


def test_a_person_is_introduced_once_and_never_from_the_gms_note():
    game = new_game()
    people.add_person(game, "mr tan", part="elder", known_as="engine driver", note="an informer")
    people.add_person(game, "Minh", part="boy")
    people.add_person(game, "Lanh", ties=[("mother of", "Minh")])
    assert (
        scene_with(game, "mr tan shouts at minh").words == "Mr. Tan, the engine driver, shouted at Minh, a local boy."
    )
    assert scene_with(game, "Lanh comes for Minh and Tan.").words == "Lanh, Minh’s mother, came for Minh and Tan."


def test_a_name_that_two_people_share_is_not_given_to_the_wrong_one():
    game = new_game()
    people.add_person(game, "Mrs. Pruitt", known_as="the deserter’s mother")
    people.add_person(game, "Pruitt", known_as="the deserter, used to be ours")
    assert scene_with(game, "Mrs. Pruitt writes.").words == "Mrs. Pruitt, the deserter’s mother, wrote."
    game.undo()
    assert scene_with(game, "Pruitt waits.").words == "Pruitt, the deserter, waited."


def test_what_lay_behind_a_scene_opens_it_unless_the_reader_has_just_been_told():
    game = new_game()
    first = scene_with(game, "It rains.", behind_t1="saint sold the salt")
    second = scene_with(game, "Ram wants a name.", behind_t2="ram wants a name")
    assert (first.behind.words, second.behind) == ("Saint had sold the salt.", None)


def test_someone_marked_dead_after_a_scene_that_does_not_say_so_dies_in_it():
    game = Game.start(Rules(), ["ram", "saint"], (f"2025-01-01T{tick:06}" for tick in count()).__next__)
    game.play(m.DealForUs())
    khiem = people.add_person(game, "Khiem")
    scene_with(game, "Khiem stands in the door.")
    people.change_person(game, khiem.id, status="dead")
    scene_with(game, "They remember Khiem.")
    assert (story(game.view(), 1), story(game.view(), 2)) == ("By the end of it Khiem was dead.", "")


def test_a_told_fight_has_the_order_that_was_refused_and_no_other():
    game = new_game()
    scene = game.play(m.FrameScene("action"))
    for round, order in enumerate(("everybody down", "get the radio"), 1):
        game.write(texts.order_key(scene, scene, round), order)
        for move in (m.AnswerOrder("saint", round == 1, False, 6), m.AnswerOrder("jewel", True, True, 6)):
            game.play(move)
        game.play(m.NextRound() if round == 1 else m.CallRoll())
    game.write(texts.instead_key(scene, scene, 2, "saint"), "runs for the boat")
    game.write(f"s{scene}/c{scene}/happened/gm", "we held")
    assert (
        story(game.view())
        == "Ram ordered the men to get the radio. Saint ignored him and ran for the boat. The men held."
    )


def test_a_person_who_was_named_in_what_lay_behind_is_not_introduced_again():
    game = new_game()
    people.add_person(game, "Lund", known_as="our guide")
    assert "Lund, the squad’s guide" in scene_with(game, "It rains.", behind_t1="Ram struck Lund.").behind.words
    assert scene_with(game, "Lund waits.").words == "Lund waited."


def test_a_description_that_leans_on_another_person_is_left_out():
    game = new_game()
    people.add_person(game, "Tuan", part="boy", known_as="her son")
    assert scene_with(game, "Tuan waits.").words == "Tuan waited."


def test_many_deaths_are_counted_and_only_the_tables_own_falls_are_all_told():
    men = ("bull", "skid", "coyote", "raven")
    told = fallen(*((who, "kill") for who in men), fell_bull="Bull stood up.", fell_skid="Skid ran for the gun.")
    assert told == "It cost the squad four lives. Bull stood up. Skid ran for the gun. Coyote and Raven died too."


def test_a_wound_that_speaks_of_him_is_given_his_name():
    assert fallen(("saint", "wound"), fell_saint="A round smashed his wrist.") == "A round smashed Saint’s wrist."


def test_a_line_that_takes_up_from_a_stake_keeps_the_stake_before_it():
    quarrel = Quarrel(**STAKES)
    quarrel.say(line := "It was an old set with a cracked case, and the battery had died by morning.")
    assert quarrel.told.index("got the radio") < quarrel.told.index(line)


def test_a_line_of_some_length_tells_the_conflict_alone():
    quarrel = Quarrel(**STAKES)
    quarrel.say(line := "The lieutenant heard them both out, and then threw the whole set into the river.")
    assert quarrel.told == line
