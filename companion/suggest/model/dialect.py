"""How to word a request for one server and model. No wording suits them all, so their refusals are learned from."""

import re
from dataclasses import dataclass, replace
from typing import Any

# Reasoning counts against the limit, and not every model can be told to do without it.
ROOMY = 8000
# With a prompt of 3,000 tokens this fits a context of 4,096.
TIGHT = 1000
_NEXT_EFFORT = {"none": "low", "low": ""}


@dataclass(frozen=True)
class Dialect:
    effort: str = "none"  # of reasoning; blank leaves the field out
    limit_field: str = "max_tokens"
    limit: int = ROOMY
    stream: bool = True

    @property
    def fields(self) -> dict[str, Any]:
        return {self.limit_field: self.limit} | ({"reasoning_effort": self.effort} if self.effort else {})

    def after(self, status: int, body: object) -> "Dialect | None":
        """What to try after this refusal, if another wording might help. No step is ever taken back."""
        said = str(body).lower()
        about_effort = re.search("reasoning|thinking", said)
        if status not in (400, 413, 422) and not (status == 500 and about_effort):
            return None
        if "max_completion_tokens" in said and self.limit_field == "max_tokens":
            return replace(self, limit_field="max_completion_tokens")
        if re.search(r"\bstream(?:ing)?\b", said) and self.stream and not about_effort:
            return replace(self, stream=False)
        if status == 413 or re.search(r"max_\w*tokens|context[ _](?:length|size|window)", said):
            return replace(self, limit=TIGHT) if self.limit > TIGHT else None
        # Strict servers refuse an unknown field without naming it.
        if self.effort and not re.search("api[ _]key", said):
            return replace(self, effort=_NEXT_EFFORT[self.effort])
        return None
