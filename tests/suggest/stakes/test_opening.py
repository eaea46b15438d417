"""The opening clause is the stake in the second person, however it was typed."""

import pytest

from companion.suggest.stakes import Stake
from companion.suggest.stakes.negation import negation
from companion.suggest.stakes.opening import opening


def said(text, against="gm", scene=""):
    return opening(Stake(text, "jewel", against, scene)).text


def table(rows):
    return pytest.mark.parametrize(("typed", "clause"), [row.strip().split(" => ") for row in rows.strip().split("\n")])


@table("""
    If I win, I get my watch back. => You get your watch back
    I get the girl's name, if I win => You get the girl's name
    if i win we go back for Bull, if i lose we leave him => You go back for Bull
    if I lose I stay; if I win I go home => You go home
    win: locker backs down / lose: he takes the squad => Locker backs down
    ok so if I win the nurse gives me her number => The nurse gives you her number
    adressing burden - I write back => You write back
    I make it to the treeline (running, d8) => You make it to the treeline
    jewel wants the slot to Sydney, hes earned it => You get the slot to Sydney
    just let the guy go. he's like 60 => You just let the guy go
    I lose on purpose (real goal: Professor trusts me) => Professor trusts you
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
    "You were right" - Locker => Locker says “You were right”
    "Nobody touches her." And nobody does. => You say “Nobody touches her,” and nobody does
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
    Jewel convinces Bull he's the better shot => You convince Bull you're the better shot
    Jewel gets Bull to carry his pack => You get Bull to carry his pack
    Jewel gets the dead man's ring to his wife => You get the dead man's ring to his wife
    The captain lets Jewel keep his dog => The captain lets you keep your dog
    Jewel talks whenever he damn well wants => You talk whenever you damn well want
    If Jewel wins, Raven apologizes to him => Raven apologizes to you
    my guy doesn't have to go => You don't have to go
    if he wins he accepts the baby is his and writes back => You accept the baby is yours and write back
    Jewel scares the kid so he stays away => You scare the kid so he stays away
    Jewel, for once, shuts up => You, for once, shut up
""")
def test_the_grunt_in_the_third_person_becomes_you(typed, clause):
    assert said(typed) == clause


@table("""
    I want Coyote to sit down and shut up => Coyote sits down and shuts up
    I want the villagers to trust us => The villagers trust you
    I want us to bury them => You bury them
    I want my brother not to enlist => Your brother doesn't enlist
    I don't want anyone to know => Nobody knows
    I want a chance to sleep => You get a chance to sleep
    I wish Ram would just tell me => Ram tells you
    I wish I could read => You read
    I'm gonna find the cache => You find the cache
""")
def test_a_wish_is_said_as_granted(typed, clause):
    assert said(typed) == clause


@table("""
    spots the tripwire => You spot the tripwire
    stop the bleeding + save the leg => You stop the bleeding and save the leg
    prisoner cracks => The prisoner cracks
    radio works => The radio works
    emergency leave for the funeral => You get emergency leave for the funeral
    not getting picked => You don't get picked
    charges dropped => The charges are dropped
    me getting home in one piece => You get home in one piece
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
    coyte gets teh best rifle => Coyote gets the best rifle
    Bull carrys it insted of me => Bull carries it instead of you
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
    burden scene - catch malaria, get a bed with sheets => You catch malaria, and you get a bed with sheets
    the machete's mine => The machete's yours
    my feet hold up => Your feet hold up
    is she still waiting? => You find out whether she is still waiting
    first one off the bird => You are the first one off the bird
    mom and me make peace => You and Mom make peace
""")
def test_the_subject_is_found_where_it_is_not_the_first_word(typed, clause):
    assert said(typed) == clause


@table("""
    I want Skid to go see the doc => Skid goes and sees the doc
    I want Ram to say why he picked Temple and not me => Ram says why he picked Temple and not you
    for my burden - he stops wearing his brother's jacket => You stop wearing your brother's jacket
    Saint cuts me in or I go to the gunny => Saint cuts you in
    Bravo gets the new barrel, ours is shot out => Bravo gets the new barrel
    I want us to carry him out, not leave him => You carry him out and don't leave him
""")
def test_a_second_verb_agrees_and_a_threat_or_a_reason_is_left_out(typed, clause):
    assert said(typed) == clause


@table("""
    peaches => You get “peaches”
    grape jelly => You get “grape jelly”
    mi hermano no se alista => It goes as you say, “mi hermano no se alista”
    我们回家 => It goes as you say, “我们回家”
""")
def test_what_cannot_be_turned_is_quoted(typed, clause):
    assert said(typed) == clause


def test_a_loose_pronoun_is_named_from_the_opponent_or_the_scene():
    dying = "The new man is dying and Locker wants to move out."
    assert said("he buys my story", "locker") == "Locker buys your story"
    assert said("let me hold him til he goes", "locker", dying) == "You get to hold the new man until he goes"
    assert said("he talks", "gm", "Jewel is alone with a prisoner.") == "The prisoner talks"


def test_a_pronoun_that_could_be_either_man_is_left_alone():
    assert said("he comes out", scene="Jewel is talking to someone in a cave.") == "He comes out"
    assert said("I thank him", "locker", "Skid and Locker are waiting.") == "You thank him"
    assert said("he lives") == "He lives"
    assert said("he stops screaming", "locker", "A wounded sapper hangs in the wire.") == "He stops screaming"
    assert said("he gets a proper burial", "locker", "The scout died at dawn.") == "He gets a proper burial"
    assert said("he gets a trial", "bull", "They have caught whoever set the mine.") == "He gets a trial"


@table("""
    the Sergeant turns command over to me => The Sergeant does not turn command over to you.
    I don't freeze => You do freeze.
    nobody finds out => Somebody finds out.
    we're across by dark => You're not across by dark.
    Skid eats something and talks to me => Skid does not eat anything.
    peaches => It does not happen.
""")
def test_plain_negation(typed, clause):
    assert negation(opening(Stake(typed, "jewel"))) == clause


@table("""
    give me the map, Ram => Ram gives you the map
    take me with you => Ram takes you with him
    don't make me go back => Ram doesn't make you go back
    will she marry me => She marries you
    who took my lighter => You find out who took your lighter
    what I say goes => What you say goes
    Ram will stop drinking => Ram stops drinking
    Ram give me his socks => Ram gives you his socks
    we was never there => You were never there
    I want Ram gone => Ram is gone
    I keep the ring. It was my grandmother's. => You keep the ring
    Jewel vs Ram, Jewel wins => It goes as you say, “Jewel vs Ram, Jewel wins”
""")
def test_orders_questions_and_promises_become_things_that_happen(typed, clause):
    assert said(typed, "ram") == clause


@table("""
    doc buys that its malaria => Doc buys that it's malaria
    the village keeps its rice and its buffalo => The village keeps its rice and its buffalo
    well take the long way => You take the long way
    well water is clean => Well water is clean
    Locker let's me of the hook => Locker lets you off the hook
    we dont loose anybody => You don't lose anybody
    i get the sgts ok => You get the sergeant's OK
    Rams secret stays safe => Ram's secret stays safe
    the truck skids but stays on the road => The truck skids but stays on the road
    Skid appolagizes and stops snorring => Skid apologizes and stops snoring
    I shinny up the tree => You shinny up the tree
""")
def test_words_that_sound_alike_are_told_apart_by_their_neighbors(typed, clause):
    assert said(typed) == clause


@table("""
    the report says he died instantly => The report says he died instantly
    I don't have to shoot him => You don't have to shoot him
    Jewel gets the corpsman to look at his foot => You get the corpsman to look at your foot
    Jewel beats Ram and takes his money => You beat Ram and take his money
    Jewel talks Ram into giving him his cigarettes => You talk Ram into giving you his cigarettes
    Jewel finds out his wife is leaving him => You find out your wife is leaving you
    he gets to keep the dog => You get to keep the dog
""")
def test_he_is_the_man_it_must_mean(typed, clause):
    assert said(typed, "ram", "Jewel and Ram are arguing.") == clause


@table("""
    CHECK FIRE gets thru to the battery => The check fire gets through to the battery
    hold fire => You hold fire
    hot shower => You get a hot shower
    extra hour of sleep => You get an extra hour of sleep
    more time => You get more time
    Ford beats Chevy => Ford beats Chevy
    rat dies => The rat dies
    request granted => Your request is granted
    Saint goes, whether he likes it or not => Saint goes, whether he likes it or not
    11 days left, I stay in the bunker => With 11 days left, you stay in the bunker
    Ram sees it is a white mans war => Ram sees it is a white man's war
    Bull mans the gun => Bull mans the gun
    the guy who shot Temple doesnt get away => The guy who shot Temple doesn't get away
    never again => It goes as you say, “never again”
    anyone but me => It goes as you say, “anyone but me”
""")
def test_a_fragment_is_something_to_get_only_if_it_is_plainly_a_thing(typed, clause):
    assert said(typed) == clause
