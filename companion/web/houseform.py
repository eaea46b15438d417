"""House rules, as the new-game form sends them."""

from pydantic import BaseModel

from companion.rules.editions import Rules
from companion.rules.squad import SQUAD
from companion.store import codec
from companion.web.forms import InOrder, Many


class HouseRules(BaseModel):
    """Whatever is left out keeps its default. `Rules` itself checks the values."""

    edition: str | None = None
    d4_in_tray: str | None = None
    closed_economy: bool | None = None
    push_changes_approach: bool | None = None
    out_by: str | None = None
    burden_die: int | None = None
    ring: InOrder[str] | None = None
    caps: dict[str, InOrder[int]] | None = None
    fodder_costs: dict[str, int] | None = None
    grunt_costs: dict[str, int] | None = None
    left_out: Many[str] = ()
    team_out: Many[str] = ()

    def rules(self) -> Rules:
        sent = {name: value for name in HouseRules.model_fields if (value := getattr(self, name)) not in (None, "")}
        sent["left_out"] = [man.id for man in SQUAD.values() if man.id in self.left_out or man.team in self.team_out]
        del sent["team_out"]
        return codec.load(Rules, sent)
