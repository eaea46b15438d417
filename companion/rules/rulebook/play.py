"""The rulebook's middle: scenes, conflicts and firefights."""

from companion.rules.editions import Rules
from companion.rules.rulebook.sections import Section, house, inferred, section, text


def sections(rules: Rules) -> list[Section]:
    return [*_scenes(rules), *_conflicts(rules), *_firefights(rules)]


def _scenes(rules: Rules) -> list[Section]:
    scenes = section(
        "scenes",
        "Scenes",
        text("The GM frames each scene: where it is, who is there and what is going wrong. Players may ask for one."),
        text(
            "A scene with combat in it is an action scene, settled by orders and one roll. Any other is a squad "
            "scene, which holds any number of conflicts, or none."
        ),
    )
    conflicts = section(
        "conflicts",
        "Opening a conflict",
        text(
            "Anyone may call a conflict when people want different things. Its sides are Grunts and the GM, who "
            "stands for every other character and for the country itself. Each side says what happens if it wins "
            "and what happens if it loses: its stakes."
        ),
        "subversive" in rules.book.approaches
        and text(
            "Good losing stakes often twist the winning ones: he gets what he asked for, and it turns on him. A "
            "Subversive man’s stakes name his real goal."
        ),
        house("With three or more sides, each is his own camp unless the GM groups them."),
        text(
            "Each Grunt declares an Approach and secretly picks one die from his pool, no larger than his cap. The "
            "GM picks one too, with no Approach and no cap. Then all reveal and roll."
        ),
        house("Giving in before the roll costs no die. A man who gives in loses, whatever his camp does."),
    )
    rolling = section(
        "rolling",
        "Rolling",
        rules.book.burdens
        and text("Narrate something with each roll: what he does, what he thinks, or how he looks to the others."),
        house(
            "The app can roll, or you can roll real dice and enter what they show: one face in a conflict, or one "
            "total for a whole pool. The log says which it was."
        ),
        rules.book.burdens
        and house(
            "In a firefight a Burden Die’s face is entered apart from its pool’s total, because it may be rerolled."
        ),
    )
    return [scenes, conflicts, rolling]


def _conflicts(rules: Rules) -> list[Section]:
    book = rules.book
    giving = section(
        "giving",
        "Giving dice away",
        book.gifts_leave_the_conflict
        and text(
            "A Grunt gives away each die as soon as he has rolled it, to a player or GM who is outside the "
            "conflict. If everyone is in it, the die goes to the pile."
        ),
        not book.gifts_leave_the_conflict
        and text(
            "A Grunt gives away each die as soon as he has rolled it, to any other player or to the GM, even an "
            "opponent."
        ),
        text(
            "The die joins the receiver’s pool, so use it to reward what you liked. The GM’s own rolled dice go to "
            "the pile."
        ),
    )
    pushing = section(
        "pushing",
        "Pushing",
        text(
            "After the opening rolls anyone in the conflict may push: roll another die, add it to his total and "
            "give it away. He may do so again while he has dice."
        ),
        inferred("Caps still apply. Each push has its own Approach, which is his last unless he names another."),
        book.pass_is_final and inferred("Once he passes, he pushes no more dice from his pool."),
        not book.pass_is_final and inferred("A pass is not final: he may push again until the conflict is resolved."),
        rules.push_changes_approach and house("At this table he must name another: a push always changes Approach."),
        house("A man whose Profile changes during a conflict pushes no more pool dice in it."),
        book.burdens
        and text(
            "Once in each conflict he may push with his Burden Die, even after passing, by bringing his Burden into "
            "the narration. It needs no Approach and has no cap, and he keeps it."
        ),
        book.burdens and text("So a conflict does not end by itself on the last pass."),
        house("The GM resolves it when everyone is done, and may do so at any point after the opening rolls."),
    )
    winning = section(
        "winning",
        "Who wins",
        text("The highest total wins. A tie goes to the larger die, and then to the larger remaining pool."),
        house(
            "The larger die is the largest he rolled in this "
            f"conflict{', a Burden Die included' if book.burdens else ''}. The larger pool is the one with more dice "
            "after giving, not counting those drawn for a Profile change. If they are still level, they roll off at "
            "no cost."
        ),
        house("A camp scores its best single total, and everyone in the winning camp gets his winning stakes."),
    )
    toll = "his largest die" if book.toll_takes_largest else "one die of his own choosing"
    cannot_roll = section(
        "cannot-roll",
        "When someone cannot roll",
        text(
            "The toll: if the GM is in a conflict and has no dice at its start, every Grunt outside the GM’s camp "
            f"wins, and pays the GM {toll}. Nobody rolls."
        ),
        inferred("The GM’s allies lose with him."),
        house("Payers who also opposed each other may settle that in a new conflict."),
        text("A Grunt with no die at or under the cap of his Approach loses, even if his ally wins."),
        book.burdens and house("He cannot then push with his Burden Die."),
        house(
            "If no Approach at all can use his dice, he also forfeits one to the pile, so that he is never stuck "
            "with them. If nobody can roll, nobody wins."
        ),
    )
    return [giving, pushing, winning, cannot_roll]


def _firefights(rules: Rules) -> list[Section]:
    burdens = rules.book.burdens
    orders = section(
        "orders",
        "Action scenes: orders",
        text("The senior man present is the Ranking Officer."),
        inferred("That means the senior Grunt, or the GM would be rolling against himself."),
        house(
            "The GM may name another, a standing Fodder included. Under Fodder, every Grunt present answers the "
            "orders, the officer has no pool to add a die from, and the senior Grunt rolls and spends for him."
        ),
        text(
            "In each round the officer gives orders, and every other Grunt present says two things: whether he "
            "obeys, and whether he agrees. A man who disobeys says what he does instead."
        ),
        text(
            "Each then gives up one die of his choice. If he agrees, it goes to the officer’s action pool; if not, "
            "to the GM’s. Obeying has no effect on the dice."
        ),
        house("A man with no dice still answers, and gives nothing."),
        burdens and text("A Grunt may give his Burden Die."),
        burdens and inferred("It takes the place of that round’s die from his pool."),
        text("The GM tells how the fight goes on, and calls either another round or the roll."),
    )
    roll = section(
        "action-roll",
        "Action scenes: the roll",
        text(
            "Before the roll, the officer and the GM may each add one die from his own pool to his action pool, no "
            "larger than the largest already there."
        ),
        house("The officer declares first."),
        burdens and house("He cannot add his own Burden Die, but another man’s counts toward that limit."),
        inferred(
            "An empty action pool totals 0 and takes no added die. So a squad that agrees with every order wins by "
            "a wide margin, and pays for it in fallout."
        ),
        text(
            "Both pools are rolled and totaled. If the officer’s is higher the squad succeeds; if the GM’s is, it "
            "fails."
        ),
        burdens
        and text(
            "Each man who gave his Burden Die, to either pool, may then reroll it once by bringing his Burden into "
            "the fight. The new face stands, and can change the winner."
        ),
        burdens
        and inferred(
            "A tie is judged after the rerolls. A reroll not yet used is still his after the tie-breaking dice."
        ),
        text("On a tie, play another round of orders, roll only the new dice, and add them on."),
        house(
            "Nobody adds a second die. If no die can be given, as with a lone Grunt, the GM calls the outcome and "
            "there is no fallout."
        ),
        burdens and text("Both action pools then go to the pile."),
        not burdens and inferred("Both action pools then go to the pile."),
        burdens and inferred("Burden Dice go back to their owners, from either pool."),
    )
    return [orders, roll]
