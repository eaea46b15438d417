"""The rulebook from fallout to the last word, and what to do when life interrupts."""

from companion.rules.dice import SIZES
from companion.rules.editions import EFFECTS, FODDER_COSTS, GRUNT_COSTS, TAKES_UP_TO, Effect, Rules
from companion.rules.profiles import a
from companion.rules.rulebook.sections import Section, house, inferred, section, text
from companion.rules.squad import listed, sentence


def sections(rules: Rules) -> list[Section]:
    endings = _monologues() if rules.book.monologues else _denouements()
    return [_fallout(rules), _endgame(rules), endings, _roster(rules), _corrections()]


def _on_a_grunt(rules: Rules, effect: Effect) -> str:
    if effect not in rules.grunt_costs:
        return "never"
    dice = [f"d{die}" for die in SIZES if die <= TAKES_UP_TO[effect]]
    lost = "any one die" if len(dice) == len(SIZES) else f"a {listed(dice, 'or')}"
    return f"{rules.grunt_costs[effect]}: he loses {lost}"


def _fallout(rules: Rules) -> Section:
    costs = tuple((sentence(EFFECTS[e]), str(rules.fodder_costs[e]), _on_a_grunt(rules, e)) for e in EFFECTS)
    changed = (rules.fodder_costs, rules.grunt_costs) != (FODDER_COSTS, GRUNT_COSTS)
    out = {
        "wound": (
            text("Wounded and dead Fodder are out of the story."),
            house("So is a seriously wounded man, shown as evacuated. A shell-shocked man stays."),
        ),
        "shock": (house("At this table any effect takes Fodder out of the story, shell shock included."),),
        "serious": (house("At this table only death or a serious wound takes Fodder out. The rest stay standing."),),
    }
    return section(
        "fallout",
        "Fallout",
        text(
            "The winner of an action roll, officer or GM, takes the difference between the totals as points, and "
            "must spend them all on harm to the squad."
        ),
        text("Each effect has its price.", (("Points", "On Fodder", "On a Grunt"), *costs), changed=changed),
        rules.book.one_consequence and text("A Grunt takes at most one consequence in a scene."),
        not rules.book.one_consequence and inferred("A Grunt may be hit any number of times."),
        rules.book.burdens
        and text(
            "Each Grunt whose Burden Die was in the winning pool must take a consequence. The winner chooses it, "
            "and it costs no points."
        ),
        rules.book.burdens and inferred("That is his one consequence for the scene."),
        inferred(
            "The spender picks the die that a Grunt loses, and it goes to the pile. If he has no such die, the hit "
            "costs its points and takes nothing."
        ),
        *out[rules.out_by],
        house(
            "Each Fodder takes at most one effect in a scene, and none once he is out. The spender may choose "
            "himself, or men who were not named in the scene."
        ),
        house(
            "The whole spend is one basket, committed together. If the points cannot be spent exactly, it must "
            "reach the largest total that can, and the rest lapses."
        ),
        house("The basket comes first, then any Profile changes, then the check for Endgame."),
    )


def _endgame(rules: Rules) -> Section:
    locking = rules.book.monologues
    bans = listed(f"{a(profile)} cannot be {way.title()}" for profile, way in rules.book.banned_when_locked.items())
    return section(
        "endgame",
        "Endgame",
        text("Endgame begins when no Fodder is left standing."),
        text("It also begins if the whole table agrees that it is time.", changed=locking),
        locking
        and text(
            "A Grunt with a Cardinal Profile is now locked, and the others lock when they reach one. A locked man "
            "never changes Profile or draws a new pool."
        ),
        locking and inferred("A man who changes to a Cardinal Profile takes his new pool first, and then locks."),
        locking and text(f"Once he is locked, {bans}."),
        locking
        and text(
            "Scenes go on until every Grunt is locked. Then the GM frames the final scene, in which they turn on "
            "each other."
        ),
        locking and house("The table may agree to go to the final scene sooner."),
        not locking
        and text(
            "The GM frames a final scene that sets the Grunts against each other, or lets the current one run on as "
            "the last."
        ),
    )


def _denouements() -> Section:
    return section(
        "endings",
        "Denouements and Epilogues",
        text(
            "Each player openly names a target, the other Grunt with whom his own has most to settle, and hands him "
            "his Burden Die."
        ),
        text(
            "Each man rolls the dice he was handed, if any, and adds his own unresolved Burden entries. List the "
            "men from the lowest number to the highest. Ties go by the highest Burden Die rolled, then by more "
            "entries, then by a d12."
        ),
        house("The highest die means its size, and no die counts as 0. Whoever wins a tie speaks later."),
        text(
            "In that order, each narrates the Denouement of every man who gave him a die: what becomes of him in "
            "this scene. A man who was given none narrates his own. Denouements may kill, and should grow worse as "
            "they go. Players who share one have an equal say."
        ),
        text(
            "Then, in reverse order, each player gives his own Grunt’s Epilogue: the life he goes on to, or what he "
            "leaves behind. That ends the game."
        ),
        house(
            "The app says whose turn it is, and enforces nothing that is said. Each Grunt’s fate is recorded by hand."
        ),
    )


def _monologues() -> Section:
    return section(
        "endings",
        "Monologues",
        text(
            "Each player secretly picks another Grunt as his target. Everyone rolls his whole pool, and the targets "
            "are revealed."
        ),
        text(
            "A man and his target are a pair, and the higher roll wins it. Ties go to the man with more dice, and "
            "then more Months In."
        ),
        house("After that they go to the higher rank."),
        inferred("Two men who chose each other are one pair. A man with no dice scores 0."),
        text(
            "Each winner has a Monologue of Victory, and decides everything that physically happens. Each loser has "
            "a Monologue of Defeat, and keeps his own thoughts and feelings. Then the GM closes the game."
        ),
        house("The pair with the weakest victor speaks first. Each Grunt’s fate is recorded by hand."),
    )


def _roster(rules: Rules) -> Section:
    return section(
        "comings",
        "Comings and goings",
        house("While a player is away, his Grunt is left out of scenes, is given no dice and is spared fallout."),
        house(
            "If a player leaves for good, his dice go to the pile and his Grunt becomes standing Fodder. That never "
            "undoes an Endgame already begun. A lone remaining Grunt narrates his own ending."
        ),
        house(
            "A latecomer takes a standing man, never the last. He draws dice as for a Profile "
            f"change{', and gets a Burden' if rules.book.burdens else ''}."
        ),
        house(
            "A man who was a Grunt before keeps his "
            f"{'Profile, Burden and Burden Die' if rules.book.burdens else 'Profile'}."
        ),
    )


def _corrections() -> Section:
    return section(
        "corrections",
        "Corrections",
        house(
            "The dice on the table are the truth. The GM may recount any pool, which never sets off a Profile "
            "change unless he asks for one, and may set a Profile, a man’s status or the Ranking Officer by hand."
        ),
        house(
            "He may allow a die over the cap or a gift against the rule, cancel a conflict or firefight with or "
            "without returning its dice, and add a scene that was played away from the app. Each is one logged "
            "move, and can be undone."
        ),
        house("Returning the dice takes back what was played. Corrections made meanwhile still stand."),
        house(
            "If the last Fodder is taken out by hand, Endgame begins when the scene ends. Putting one of the fallen "
            "back on his feet before the final scene calls it off, unless the table had agreed to it."
        ),
    )
