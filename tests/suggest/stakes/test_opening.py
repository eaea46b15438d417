"""The opening clause is the stake in the second person, however it was typed."""

import pytest

from companion.suggest.stakes import Stake
from companion.suggest.stakes.english.opening import negation, opening


def said(text, against="gm", scene=""):
    return opening(Stake(text, "jewel", against, scene)).text


def table(rows):
    return pytest.mark.parametrize(("typed", "clause"), [row.strip().split(" => ") for row in rows.strip().split("\n")])


@table("""
    If I win, I get my watch back. => You get your watch back
    I get the girl's name, if I win => You get the girl's name
    if i win we go back for Bull, if i lose we leave him => You go back for Bull
    if i win the korean buys the forklift, if i lose hes a cop => The Korean buys the forklift
    ok so the poem gets there => The poem gets there
    if I lose I stay; if I win I go home => You go home
    win: locker backs down / lose: he takes the squad => Locker backs down
    ok so if I win the nurse gives me her number => The nurse gives you her number
    adressing burden - I write back => You write back
    I make it to the treeline (running, d8) => You make it to the treeline
""")
def test_what_is_not_the_stake_is_left_out(typed, clause):
    assert said(typed) == clause


@table("""
    I was right and I am still here => You were right and you are still here
    the last beer is mine => The last beer is yours
    I find the mine => You find the mine
    I get us home => You get the squad home
    I prove to myself I'm not a coward => You prove to yourself you're not a coward
    Chameleon and me are friends again => You and Chameleon are friends again
    Skid says it: Texas is small => Skid says it: Texas is small
    Skid tells us "go on, I'll catch up" => Skid tells you “go on, I'll catch up”
""")
def test_the_first_person_becomes_the_second_outside_quotes(typed, clause):
    assert said(typed) == clause


@table("""
    Jewel finishes his letter, seals it, and actually mails it => You finish your letter, seal it, and actually mail it
    Jewel leaves and doesn't look back => You leave and don't look back
    Jewel's going home => You're going home
    Jewel's hands stop shaking => Your hands stop shaking
    The captain lets Jewel keep his dog => The captain lets you keep your dog
    Jewel talks whenever he damn well wants => You talk whenever you damn well want
    my guy doesn't have to go => You don't have to go
    if he wins he accepts the baby is his and writes back => You accept the baby is yours and write back
""")
def test_the_grunt_in_the_third_person_becomes_you(typed, clause):
    assert said(typed) == clause


@table("""
    I want Coyote to sit down and shut up => Coyote sits down and shuts up
    I want the villagers to trust us => The villagers trust you
    I want us to bury them => You bury them
    I want a chance to sleep => You get a chance to sleep
""")
def test_a_wish_is_said_as_granted(typed, clause):
    assert said(typed) == clause


@table("""
    spots the tripwire => You spot the tripwire
    stop the bleeding + save the leg => You stop the bleeding and save the leg
    prisoner cracks => The prisoner cracks
    radio works => The radio works
    emergency leave for the funeral => You get emergency leave for the funeral
    the village gets its pump => The village gets its pump
    no casualties => There are no casualties
    no more Sinatra. ever => There is no more Sinatra, ever
""")
def test_a_fragment_is_made_whole(typed, clause):
    assert said(typed) == clause


@table("""
    I FIND OUT WHAT THE LT ISNT TELLING US => You find out what the lieutenant isn't telling you
    BIG WHITE SPOTS THE VC => Big White spots the VC
    temple stays out of the temple => Temple stays out of the temple
    I steal the colonels jeep => You steal the colonel's jeep
    I give the kids candy => You give the kids candy
    we don't burn Mỹ Lộc => You don't burn Mỹ Lộc
""")
def test_capitals_and_slips_are_put_right(typed, clause):
    assert said(typed) == clause


@table("""
    they stop calling me Jewel => They stop calling you “Jewel”
    the ville is spared our H&I => The ville is spared your H&I
    I miss the op => You miss the op
    they call me Eugene, not Jewel => They call you Eugene, not “Jewel”
    the clerk says please => The clerk says please
    I lift the key to the beer locker => You lift the key to the beer locker
""")
def test_a_name_or_a_letter_that_is_only_a_word_is_not_turned(typed, clause):
    assert said(typed) == clause


@table("""
    Black Marines get the same passes => Black Marines get the same passes
    the Article 15 goes away => The Article 15 goes away
    the machete's mine => The machete's yours
    my feet hold up => Your feet hold up
""")
def test_the_subject_is_found_where_it_is_not_the_first_word(typed, clause):
    assert said(typed) == clause


@table("""
    I want Skid to go see the doc => Skid goes and sees the doc
    I want Ram to say why he picked Temple and not me => Ram says why he picked Temple and not you
    for my burden - he stops wearing his brother's jacket => You stop wearing your brother's jacket
""")
def test_a_second_verb_agrees(typed, clause):
    assert said(typed) == clause


@table("""
    mi hermano no se alista => You get what you asked for (“mi hermano no se alista”)
    我们回家 => You get what you asked for (“我们回家”)
""")
def test_what_cannot_be_turned_is_quoted(typed, clause):
    assert said(typed) == clause


@pytest.mark.parametrize(
    "typed",
    [
        "Jewel gets Bull to carry his pack",
        "Jewel wants the captain to give his team a night off",
        "Jewel talks Ram into giving him his cigarettes",
        "will she marry me",
        "I don't want anyone to know",
        "I want my brother not to enlist",
        "I wish Ram would just tell me",
        "charges dropped",
    ],
)
def test_what_might_come_out_with_another_meaning_is_quoted(typed):
    assert said(typed, "ram") == f"You get what you asked for (“{typed}”)"


@pytest.mark.parametrize(
    "typed",
    [
        "Sister Agnes takes the baby",
        "The log says civilian, with his name",
    ],
)
def test_words_that_could_be_about_either_man_are_left_as_typed(typed):
    assert said(typed, "ram") == typed


def test_big_white_answers_to_half_his_name_only_in_his_own_conflict():
    assert said("White carries my pack", "big-white") == "Big White carries your pack"
    assert said("the White House hears of it", "big-white") == "The White House hears of it"


def test_he_is_the_opponent_when_the_scene_has_no_other_man():
    assert said("he buys my story", "locker") == "Locker buys your story"
    assert said("he buys my story", "locker", "A captain is asking.") == "He buys your story"


def test_a_pronoun_that_could_be_either_man_is_left_alone():
    assert said("he comes out", scene="Jewel is talking to someone in a cave.") == "He comes out"
    assert said("I thank him", "locker", "Skid and Locker are waiting.") == "You thank him"
    assert said("he lives") == "He lives"
    assert said("he stops screaming", "locker", "A wounded sapper hangs in the wire.") == "He stops screaming"
    assert said("he gets a proper burial", "locker", "The scout died at dawn.") == "He gets a proper burial"
    assert said("he gets a trial", "bull", "They have caught whoever set the mine.") == "He gets a trial"


@table("""
    the Sergeant turns command over to me => The Sergeant does not turn command over to you.
    I don't freeze => It does not happen.
    we are across by dark => You are not across by dark.
    Skid eats something and talks to me => It does not happen.
    charges dropped => It does not happen.
""")
def test_plain_negation(typed, clause):
    assert negation(opening(Stake(typed, "jewel"))) == clause


@table("""
    give me the map, Ram => Ram gives you the map
    not going out again => You are not going out again
    page 40 goes missing => Page 40 goes missing
    not the last guy killed => You are not the last guy killed
    the punji stake missed everything => The punji stake missed everything
    working my burden - he lets himself cry => You let yourself cry
    the bean sprouts => The bean sprouts
    what I say goes => What you say goes
    we was never there => You were never there
    Jewel vs Ram, Jewel wins => You get what you asked for (“Jewel vs Ram, Jewel wins”)
""")
def test_a_loose_stake_is_turned_only_where_that_is_safe(typed, clause):
    assert said(typed, "ram") == clause


@table("""
    the village keeps its rice and its buffalo => The village keeps its rice and its buffalo
    the list of informers gets burned => The list of informers gets burned
    Rams secret stays safe => Ram's secret stays safe
    the truck skids but stays on the road => The truck skids but stays on the road
    I shinny up the tree => You shinny up the tree
""")
def test_a_lost_apostrophe_is_put_back_only_where_it_must_belong(typed, clause):
    assert said(typed) == clause


@table("""
    the report says he died instantly => The report says he died instantly
    I don't have to shoot him => You don't have to shoot him
""")
def test_he_and_him_are_not_given_a_name_by_guesswork(typed, clause):
    assert said(typed, "ram", "Jewel and Ram are arguing.") == clause


@table("""
    hold fire => You hold fire
    ice cream => You get the ice cream
    neither of us shoots => Neither of you shoots
    working on my burden: i tell someone => You tell someone
    I put it back before its missed => You put it back before it's missed
    Mr. Tho sells it => Mr. Tho sells it
    I out-stare the captain => You out-stare the captain
    jewl gets the jacket => You get the jacket
    no more ghost stories on watch => There are no more ghost stories on watch
    Christmas truce holds => The Christmas truce holds
    the law school holds my place => The law school holds your place
    (burden) I tell him waht I saw => You tell him what you saw
    one decent cup of coffee => You get one decent cup of coffee
    RAIN => You get rain
    Ông Bảy rows us over => Ông Bảy rows you over
    Kit Carson scout is telling the truth => The Kit Carson scout is telling the truth
    Jewel wants Ram to let him go to the wedding => Ram lets you go to the wedding
    Ram says its ok to go => Ram says it's OK to go
    I say grace => You say grace
    Charlie team gives up its water => Charlie team gives up its water
    we swap R&Rs => You swap R&Rs
    hot shower => You get a hot shower
    extra hour of sleep => You get an extra hour of sleep
    more time => You get more time
    Ford beats Chevy => Ford beats Chevy
    rat dies => The rat dies
    Saint goes, whether he likes it or not => Saint goes, whether he likes it or not
    Ram sees it is a white mans war => Ram sees it is a white man's war
    Bull mans the gun => Bull mans the gun
    the guy who shot Temple doesnt get away => The guy who shot Temple doesn't get away
    never again => You get what you asked for (“never again”)
    anyone but me => It is anyone but you
    not me on the burn detail => It is not you on the burn detail
    the bullet hit the bible => The bullet hit the Bible
    autorotate + everybody walks away => You autorotate and everybody walks away
    Skid tells me were he burried it => Skid tells you where he buried it
    die Ärztin kommt mit uns => You get what you asked for (“die Ärztin kommt mit uns”)
""")
def test_a_fragment_is_something_to_get_only_if_it_is_plainly_a_thing(typed, clause):
    assert said(typed) == clause


@table("""
    we keep moving, we can't help them => You keep moving (you can't help them)
    see what they're moving up the trail => You see what they're moving up the trail
    mark the LZ without giving us away => You mark the LZ without giving the squad away
    I get a frag that can't be traced to us => You get a frag that can't be traced to you
    hot sauce is MINE lol => The hot sauce is yours
    my son gets a US passport => Your son gets a US passport
    nobody touches the LT. we wait => Nobody touches the lieutenant (you wait)
    Skid's version matches mine => Skid's version matches yours
    I take the wheel and ram through the roadblock => You take the wheel and ram through the roadblock
    I won't do it myself. find someone else => You get what you asked for (“I won't do it myself. find someone else”)
    I'm the best in I Corps => You get what you asked for (“I'm the best in I Corps”)
    one night where nobody is shooting => You get what you asked for (“one night where nobody is shooting”)
""")
def test_retelling_adds_nothing_to_the_meaning(typed, clause):
    assert said(typed) == clause


def test_a_stake_with_no_subject_keeps_its_his_when_the_scene_has_another_man():
    assert said("gets the tube in his throat", scene="Skid is choking.").endswith("(“gets the tube in his throat”)")
    assert said("keeps his head") == "You keep your head"


@pytest.mark.parametrize(
    "preamble",
    [
        "that ",
        "My stake is that ",
        "goal - ",
        "Objective: ",
        "W = ",
        "yeah so ",
        "Success means ",
        "I win, ",
        "hoping ",
        "If I succeed, ",
        "Should I win, ",
        "Winning means ",
    ],
)
def test_a_way_of_saying_that_this_is_the_stake_is_left_out(preamble):
    assert said(f"{preamble}Skid lets me drive") == "Skid lets you drive"


@pytest.mark.parametrize(
    ("typed", "clause"),
    [
        ("to not get court martialed", "You don't get court martialed"),
        ("Would like Skid to eat with me", "Skid eats with you"),
        ("To earn his trust", "You earn his trust"),
        ("Jewel finds Miller and brings him in", "You find Miller and bring him in"),
        ("i want the sniper dead", "The sniper is dead"),
        ("You tell me where you go at night.", "Ram tells you where he goes at night"),
        ("Jewel talks Ram out of shooting himself", "You talk Ram out of shooting himself"),
        ("the scout and I become friends", "You and the scout become friends"),
        ("Skid flushes the stuff. all of it", "Skid flushes the stuff, all of it"),
        ("Bull stays out of it, this is my fight", "Bull stays out of it (this is your fight)"),
        ("I get out of the tunnel, dont care how", "You get out of the tunnel"),
        ("skid dont call me a idiot", "Skid doesn't call you an idiot"),
    ],
)
def test_a_stake_as_people_really_say_it_is_one_clause(typed, clause):
    assert said(typed, "ram") == clause


@pytest.mark.parametrize("typed", ["Jewel breaks his nose", "takes away his bottle"])
def test_what_a_man_does_to_his_opponent_is_not_done_to_himself(typed):
    assert said(typed, "ram") == f"You get what you asked for (“{typed}”)"


@pytest.mark.parametrize("typed", ["clean kill", "fish for dinner", "first pick"])
def test_a_thing_whose_name_could_be_a_verb_is_not_made_a_deed(typed):
    assert said(typed, "ram") == f"You get what you asked for (“{typed}”)"
