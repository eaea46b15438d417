"""A measurement beside its floor, and the table they are printed in."""

from dataclasses import dataclass
from statistics import quantiles


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    beside: str
    floor: float
    at_most: float
    unit: str = "ms"

    @property
    def holds(self) -> bool:
        return self.value <= self.at_most * self.floor

    @property
    def row(self) -> str:
        value, floor = (
            f"{n:,.0f} {self.unit}" if n >= 100 else f"{n:.3g} {self.unit}" for n in (self.value, self.floor)
        )
        ratio = f"{self.value / self.floor:.2f}×{'' if self.holds else ' (over)'}"
        return f"| {self.what} | {value} | {self.beside}, {floor} | {ratio} | {self.at_most:g}× |"


HEAD = "| What | Measured | Beside | Ratio | At most |\n|---|---|---|---|---|"


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]
