"""The scenes of a simulated game. {a} leads the scene, and {b} is another Grunt in it."""

from typing import NamedTuple


class Situation(NamedTuple):
    title: str
    place: str
    text: str
    # What the first side of its first conflict stands to win, and to lose.
    stakes: tuple[str, ...] = ()


SQUAD = (
    Situation(
        "Mail call",
        "The company perimeter",
        "The resupply bird brings three weeks of mail in one wet sack. There is nothing for {a}, again. {b} has "
        "four letters and reads the best parts aloud, and one of them mentions a name that {a} knows from home. The "
        "others go on eating and pretend not to listen.",
        ("{a} gets to read the letter himself.", "{a} hears the news in front of everyone."),
    ),
    Situation(
        "Dry socks",
        "A bunker on the north wire",
        "It has rained for nine days and every man’s feet are coming apart. One carton of socks came up on the "
        "truck, and by noon it is half empty. {a} saw who was near it. {b} would like the whole matter dropped "
        "before the lieutenant hears of it.",
        ("{a} gets the socks shared out.", "{a} is taken for the thief."),
    ),
    Situation(
        "The well",
        "The hamlet of Phú An",
        "Bà Lành has drawn water here for fifty years and does not mean to stop because the squad is resting "
        "against her well. {a} has orders to search it. {b} points out that a grenade would be quicker, and she "
        "understands more English than either of them thinks.",
        ("{a} searches the well and leaves it fit to use.", "{a} fouls the only water for a mile."),
    ),
    Situation(
        "Who walks point",
        "A trail junction",
        "The last two men to lead on this trail were carried back down it. By the roster it is the turn of {a}, who "
        "says the roster has been changed. {b} kept the roster. The column is standing still in the open while they "
        "settle it, and the light is going.",
        ("{a} walks in the middle today.", "{a} walks point for the rest of the week."),
    ),
    Situation(
        "Asleep on watch",
        "Listening post two",
        "At three in the morning {b} crawls out to the listening post and finds {a} with his eyes shut and the "
        "handset in his lap. Nothing came through the wire. It might have. Now it is dawn, and the platoon sergeant "
        "is walking the line and asking how the night went.",
        ("{a} keeps it between the two of them.", "{a} is never trusted with a watch again."),
    ),
    Situation(
        "The map is wrong",
        "An unnamed ridge",
        "The stream should be on the left. {a} has been sure for an hour that they are on the wrong ridge, and "
        "tonight’s artillery is plotted for every ridge but the right one. {b} has been carrying the map and does "
        "not care to be told so in front of the men.",
        ("{a} turns the squad around before dark.", "{a} is blamed for the lost hours."),
    ),
    Situation(
        "A dead man’s things",
        "The supply tent",
        "Somebody has to go through the seabag before it is shipped home, and take out whatever a mother should not "
        "find. {a} and {b} are given the job. Near the bottom are a good watch, ninety dollars in scrip, and an "
        "unsent letter that says what he thought of them both.",
        ("{a} sends the letter home as it is.", "{a} has to carry the letter himself."),
    ),
    Situation(
        "The ferryman",
        "The Thu Bồn crossing",
        "Ông Tư will take the squad over four at a time, for a price, and he wants it before dark because he has a "
        "daughter to fetch from market. {a} thinks he is counting rifles for somebody. {b} thinks he is an old man "
        "with a boat. The river is rising.",
        ("{a} gets everyone across without a threat.", "{a} costs the ferryman his boat."),
    ),
    Situation(
        "One seat to the rear",
        "The landing zone",
        "There is one place on the afternoon helicopter for a man to have his teeth seen to, which means two nights "
        "in a bed. {a} has a toothache that may even be real. {b} has not been out of the field since November, and "
        "has already packed.",
        ("{a} gets the seat.", "{a} is known from now on as a shirker."),
    ),
    Situation(
        "The report",
        "The command bunker",
        "The captain wants a figure for yesterday, and has suggested one. {a} was there and saw nothing but a drag "
        "mark and a sandal. {b} says that it is only a number, that everybody does it, and that the squad might get "
        "a hot meal out of it.",
        ("{a} puts down what he saw.", "{a} signs his name to the captain’s figure."),
    ),
    Situation(
        "Sick call",
        "The schoolyard at Đại Lộc",
        "The corpsman sets up on a crate, and by nine the line goes around the school. Cô Hạnh, who teaches here, "
        "translates and keeps a list of what is promised. {a} has promised a good deal. {b} has just heard on the "
        "radio that they move out in twenty minutes.",
        ("{a} buys the corpsman another hour.", "{a} has to tell the line to go home."),
    ),
    Situation(
        "Short",
        "A fighting hole",
        "{a} has drawn a calendar on his helmet cover and has begun to refuse things: the night patrol, the far end "
        "of the wire, the heavy radio. Each of them falls to somebody else. Tonight it has fallen to {b}, who comes "
        "over to talk about it.",
        ("{a} stays inside the wire tonight.", "{a} goes out, and goes first."),
    ),
    Situation(
        "The transistor",
        "A bridge guard post",
        "Bridge duty is the nearest thing to rest. {a} has a radio that picks up the ball games, and plays it low "
        "after dark against standing orders. {b} has heard something under the bridge two nights running and cannot "
        "get anyone to be quiet long enough to listen.",
        ("{a} keeps his one comfort.", "{a} watches the radio go into the river."),
    ),
    Situation(
        "The photographer",
        "A road outside An Hòa",
        "A wire service man has attached himself to the squad for the day and wants faces. He has taken one of {a} "
        "at a bad moment, and it is the best thing on the roll. {b} has already given him the correct spelling of "
        "the name, and the home town.",
        ("{a} gets the film.", "{a} is in his home town paper by Sunday."),
    ),
)
ACTION = (
    Situation(
        "The tree line",
        "Paddies east of the river",
        "The squad is strung out along a dike, two hundred yards from any cover, when the tree line opens up. The "
        "first burst goes high. {a} is in the water up to his chin, and can see {b} ahead of him lying very flat. "
        "The radio is somewhere in between.",
    ),
    Situation(
        "Probe at the wire",
        "The company perimeter",
        "A trip flare goes off at ten past two and shows nothing. Then a second, much closer. {a} can hear wire "
        "being cut, patiently, a strand at a time. The gun on the left has not answered the field phone, and {b} is "
        "the nearest man to it.",
    ),
    Situation(
        "A hot landing",
        "Landing Zone Heron",
        "The briefing said that the field was empty. The crew chief is shouting at them to jump while the skids are "
        "still six feet up, and the grass is taller than a man. {a} lands alone. He can hear {b} calling the count, "
        "and firing from two sides.",
    ),
    Situation(
        "The convoy",
        "Route 4",
        "The lead truck lifts, turns over and blocks the road. Everyone behind it stops in exactly the place where "
        "somebody meant them to. {a} and {b} go over the tailgate into a ditch, and find that it has been cleared "
        "of brush to give a good view from the hill.",
    ),
    Situation(
        "Bunkers",
        "Hill 310",
        "They are inside the position before they know that it is one. The firing slits are at ankle height and "
        "have been there long enough to grow moss. {a} can see two of them. {b}, ten feet away, can see a third, "
        "and cannot make himself heard.",
    ),
    Situation(
        "The ford",
        "A stream below the ridge",
        "Half the squad is across and half is not when the mortars start walking up the bank. The water is chest "
        "deep and fast. {a} has the rope on the far side, {b} has it on the near side, and there are men on it "
        "between them.",
    ),
    Situation(
        "The missing patrol",
        "Elephant grass, after dark",
        "Four men from First Squad stopped answering at dusk. Somebody is still keying their handset, twice, every "
        "few minutes. {a} thinks that it is bait and {b} thinks that it makes no difference. They are fifty yards "
        "short of the place when the grass ahead moves.",
    ),
    Situation(
        "One rifle",
        "A ruined pagoda",
        "One shot, then nothing for twenty minutes, then one more. Whoever it is has the whole courtyard and is in "
        "no hurry. The water is on the other side of it. {a} believes that he saw leaves move; {b} has been "
        "watching a different tree.",
    ),
)
FINAL = (
    Situation(
        "The last hill",
        "An abandoned firebase",
        "The helicopters will come at first light if the cloud lifts. What is left of the squad holds one corner of "
        "a position built for a company. Nobody is giving orders. {a} and {b} have been sharing a hole for six "
        "hours, and there are things that neither has said.",
    ),
    Situation(
        "The walk out",
        "The valley floor",
        "The radio is dead and the river is eleven miles off. They have buried what they could not carry. At the "
        "first halt {a} sits down facing the way they came, and {b} understands that it is going to be settled "
        "here.",
    ),
)
