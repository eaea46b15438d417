"""The rulebook up to the first scene: the squad, Profiles, setting up and Burdens."""

from companion.rules.dice import SIZES
from companion.rules.editions import Rules
from companion.rules.profiles import APPROACH_MEANS, CAPS, CARDINAL, HOW_TO_PLAY, RING
from companion.rules.rulebook import departures
from companion.rules.rulebook.sections import Section, house, inferred, section, text
from companion.rules.squad import RANKS, SQUAD, listed


def sections(rules: Rules) -> list[Section]:
    burdens = [_burdens(rules)] if rules.book.burdens else []
    return [_game(rules), _setup(rules), _profiles(rules), _changes(rules), *burdens]


def _game(rules: Rules) -> Section:
    return section(
        "game",
        "The game",
        text(
            f"The story follows {len(SQUAD)} Marines in Vietnam. Each player takes one man, his Grunt. The rest are "
            "Fodder, played by the GM. Firefights wear the Fodder away, and when none is left standing the Grunts "
            "face each other in Endgame."
        ),
        bool(rules.left_out) and house(departures.left_out(rules)),
        text(
            "Each Grunt has a pool of dice, and so does the GM. Dice pass from hand to hand as they are used. Those "
            "out of play lie in the pile."
        ),
        text(
            "Seniority goes by rank, and then by Months In, a man’s time in the war. From the bottom, the ranks are "
            f"{listed(RANKS.values())}."
        ),
        text("The game is written for a GM and three or more players."),
        house("Two players can manage. At least one man must be Fodder."),
    )


def _setup(rules: Rules) -> Section:
    return section(
        "setup",
        "Setting up",
        text("The GM takes two dice for each player, not counting himself."),
        inferred("His dice may be any sizes. The pile starts empty."),
        text(f"Set out a tray of {listed(f'a d{die}' for die in rules.tray)}.", changed=departures.tray_changed(rules)),
        text(
            "The Grunts take one die each in turn, from the fewest Months In to the most; of two equal men, the "
            "lower rank goes first. The tray is refilled only when it is empty, so its last die is forced on "
            "somebody. Go round until the greenest man has as many dice as Months In."
        ),
        inferred("That round is played to its end. Whatever is still in the tray never enters play."),
        text(
            f"The others then fill their pools up to their own Months In, with any sizes from d{SIZES[0]} to "
            f"d{SIZES[-1]}."
        ),
    )


def _profiles(rules: Rules) -> Section:
    ways = rules.book.approaches
    manners = tuple((profile.title(), HOW_TO_PLAY[profile]) for profile in RING)
    caps = tuple((profile.title(), *(f"d{cap}" for cap in rules.caps[profile])) for profile in RING)
    renamed = [way.title() for way in ways if way not in Rules("2005").book.approaches]
    return section(
        "profiles",
        "Profiles and Approaches",
        text(
            f"A Profile is the state of a man’s mind, and a guide to playing him. {listed(map(str.title, CARDINAL))} "
            "are the Cardinal Profiles, the most extreme.",
            (("Profile", "The man"), *manners),
        ),
        text(
            "An Approach is how he goes after what he wants in a conflict.",
            (("Approach", "He gets his way"), *((way.title(), APPROACH_MEANS[way]) for way in ways)),
        ),
        text(
            "Profile and Approach together set his cap: the largest die he may roll.",
            (("Cap", *map(str.title, ways)), *caps),
            changed=rules.caps != CAPS,
        ),
        bool(renamed)
        and rules.caps == CAPS
        and inferred(
            f"The errata has no chart, so {listed(renamed)} keep the caps of the two Approaches they replace."
        ),
    )


def _changes(rules: Rules) -> Section:
    return section(
        "changes",
        "Changing Profile",
        text(
            "When a Grunt’s pool runs out he changes at once, even in the middle of a firefight. He moves to a "
            "Profile next to his own on the ring, and takes as many dice from the pile as he has Months In. Play "
            "then goes on from where it stopped."
        ),
        inferred(f"The ring runs {departures.ring(rules)}.", changed=departures.ring_changed(rules)),
        inferred("He chooses which dice to take from the pile. Dice in an action pool have not reached it yet."),
        rules.closed_economy and house("If the pile is too small he takes what is there, which may be nothing."),
        not rules.closed_economy
        and house(
            "If the pile is too small he takes all of it and makes up the number with spare dice. The journal notes it."
        ),
        house(
            "What sets off a change is losing the last die, however it goes: a roll, an order, an added die, the "
            "toll or a wound. Merely having none does not."
        ),
        house(
            "Opening dice all leave their pools at the reveal, and any change comes before a gift can arrive. After "
            "fallout, changes wait until it has all been spent. If two men change at once, the one with fewer "
            "Months In goes first."
        ),
    )


def _burdens(rules: Rules) -> Section:
    return section(
        "burdens",
        "Burdens",
        inferred(
            "A Burden is what a man carries besides his gear. It starts as three short entries: his own player "
            "writes the first, and two other players add one each. The errata uses Burdens without defining them, "
            "so this comes from published accounts of play."
        ),
        house("With two players the GM writes the third. An entry left blank still counts."),
        inferred(
            "Each entry is resolved or unresolved. A Grunt also has one Burden Die, kept outside his pool. It is "
            "never lost, and it does not put off a Profile change."
        ),
        house(
            f"The Burden Die starts as a d{rules.burden_die}. The texts we have do not say how it changes or when "
            "entries are added, so the GM may step the die, or add, edit or resolve an entry, at any time."
        ),
        text("A man may open a conflict with his Burden Die only when he is addressing his Burden."),
        house(
            "To address it he names one entry, which is resolved if he wins by rolling, though not by the toll. "
            "Opening with the Burden Die needs no Approach, and is its one use in that conflict."
        ),
    )
