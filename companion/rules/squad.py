"""The sixteen men."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.rules.profiles import Profile

GM = "gm"
PILE = "pile"
RANKS = {"Pvt": "Private", "PFC": "Private First Class", "LCpl": "Lance Corporal", "Cpl": "Corporal", "Sgt": "Sergeant"}
TEAMS = {"": "Squad leader", "alpha": "Alpha (Snakes)", "bravo": "Bravo (Condors)", "charlie": "Charlie (Spartans)"}


@dataclass(frozen=True, slots=True)
class Man:
    id: str
    first_name: str
    surname: str
    rank: str
    team: str
    months_in: int
    volunteer: bool
    profile: Profile
    age: int
    vitals: str
    manner: str

    @property
    def call_sign(self) -> str:
        return name(self.id)

    @property
    def full_name(self) -> str:
        return f"{self.first_name} “{self.call_sign}” {self.surname}"

    @property
    def seniority(self) -> tuple[int, int]:
        return list(RANKS).index(self.rank), self.months_in


# fmt: off
_MEN = (
    Man("ram", "Ramsey", "Capello", "Sgt", "", 10, True, "soldier", 32,
        "Italian; 5′7″, 192 lb; brown hair and eyes",
        "A career Marine, unremarkable until he looks at you. He treats every duty as grave and tolerates no "
        "backtalk."),
    Man("anaconda", "David", "Steinbeck", "Cpl", "alpha", 8, True, "warrior", 28,
        "Caucasian; 5′10″, 185 lb; brown hair, hazel eyes",
        "Lean, and far stronger in the arms than he looks. Sure of himself without swagger; the NCO the men like "
        "best."),
    Man("saint", "Elmo", "Smith", "LCpl", "alpha", 6, False, "accuser", 23,
        "Scandinavian; 6′1″, 198 lb; blond hair, blue eyes",
        "The man to see for anything forbidden, and well liked for it. A model Marine whenever rank is watching."),
    Man("jewel", "Julien", "Abromowitz", "Pvt", "alpha", 4, False, "soldier", 19,
        "Jewish; 5′8″, 173 lb; brown hair and eyes",
        "The butt of jokes he hates and is too cowed to answer. He would like to be everyone’s friend and keeps "
        "getting it wrong."),
    Man("big-white", "William", "White", "Pvt", "alpha", 5, False, "invincible", 25,
        "African-American; 6′3″, 207 lb; shaved head, brown eyes",
        "From Alabama, and no stranger to fear before he came. Easy with the squad, never off his guard, and "
        "respected as one of its best."),
    Man("temple", "Shirley", "Jenkins", "Pvt", "alpha", 3, False, "companion", 19,
        "Caucasian; 5′7″, 155 lb; blond hair, blue eyes",
        "A skinny student in a borrowed war. He says little, keeps out from underfoot, and thinks only of home."),
    Man("raven", "Rocky", "Alongi", "Cpl", "bravo", 7, False, "brawler", 28,
        "Italian; 5′10″, 206 lb; shaved head, hazel eyes",
        "Thickset, sneering and frightening. He brought most of his scars with him and will not say from where."),
    Man("skid", "Tommy", "Bunting", "PFC", "bravo", 5, True, "invincible", 21,
        "Caucasian; 6′1″, 169 lb; brown hair, blue eyes",
        "Cocksure, and deaf to where he is. He has an opinion on everything, right about as often as it is badly "
        "wrong."),
    Man("jesus", "Jared", "Trujillo", "PFC", "bravo", 6, False, "warrior", 22,
        "Latino; 5′11″, 183 lb; brown hair and eyes",
        "Shaggy, calm and old for his years. Hard to shake, and gentle even with the men who least deserve it."),
    Man("coyote", "Willard", "Williamson", "PFC", "bravo", 4, False, "companion", 23,
        "African-American; 6′0″, 180 lb; black hair, brown eyes",
        "All legs and nerves. He howls when his blood is up, cannot keep still, and wears the others thin."),
    Man("professor", "Wendell", "Kettridge", "Pvt", "bravo", 6, False, "brawler", 23,
        "Irish; 6′3″, 226 lb; red hair, blue eyes",
        "A slab of muscle in eyeglasses, with a scholar’s name. He cares for filthy jokes, a good fight and his "
        "own skin."),
    Man("locker", "Daniel", "Jones", "Cpl", "charlie", 9, True, "accuser", 27,
        "Caucasian; 6′1″, 187 lb; blond hair, black eyes",
        "Gaunt as a corpse, well schooled and faultless at the job. He has plans, and a grave in a paddy is not "
        "among them."),
    Man("cowboy", "Eddie", "Riley", "LCpl", "charlie", 4, False, "brawler", 20,
        "Caucasian; 5′9″, 191 lb; brown hair, blue eyes",
        "A Texas ranch hand who lays the accent on thick. To him the war is his big chance, and his bragging keeps "
        "landing him in trouble."),
    Man("deadwood", "Ryan", "Alder", "PFC", "charlie", 7, True, "soldier", 19,
        "African-American; 5′9″, 170 lb; brown hair, hazel eyes",
        "He left college believing in this. He still does the work, and each week it matters less to him what "
        "becomes of anyone."),
    Man("bull", "James", "Toren", "Pvt", "charlie", 2, False, "accuser", 25,
        "Caucasian; 6′6″, 242 lb; shaved head, brown eyes",
        "Huge and slow, out of the Chicago packing houses. He loathes the war, his own dullness, and any man who "
        "mentions either."),
    Man("chameleon", "Efram", "Osgood", "Pvt", "charlie", 7, False, "warrior", 21,
        "African-American; 5′8″, 179 lb; shaved head, brown eyes",
        "Nobody walks point better, or is easier to overlook. You learn what he thinks by watching what he does."),
)
# fmt: on
SQUAD = {man.id: man for man in _MEN}
_NAMES = {id: id.replace("-", " ").title() for id in SQUAD} | {GM: "the GM", PILE: "the pile"}


def name(who: str) -> str:
    """What the table calls a man, the GM or the pile."""
    return _NAMES.get(who, who)


def sentence(words: str) -> str:
    """Capitalise the first letter only, since "the GM" may open a sentence."""
    return words[:1].upper() + words[1:]


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def names(ids: Iterable[str], joiner: str = "and") -> str:
    return listed(map(name, ids), joiner)


def senior(ids: Iterable[str]) -> str:
    return max(ids, key=lambda id: SQUAD[id].seniority)


def greenest_first(ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(ids, key=lambda id: (SQUAD[id].months_in, SQUAD[id].seniority)))
