"""Faults by formula count."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass
class Tally:
    checked: Counter[int] = field(default_factory=Counter)
    faulty: Counter[int] = field(default_factory=Counter)
    faults: dict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, count: int, faults: Sequence[str]) -> None:
        """An unreadable row has the count 0."""
        self.checked[count] += 1
        self.faulty[count] += bool(faults)
        for fault in faults:
            self.faults[fault][count] += 1

    def table(self) -> list[list[str]]:
        counts = sorted(self.checked)
        rows = {"problems": self.checked, "with a fault": self.faulty}
        rows |= dict(sorted(self.faults.items(), key=lambda item: -item[1].total()))
        return [
            ["formula count", *(str(count or "?") for count in counts), "all"],
            *(
                [name, *(str(row[count]) for count in counts), str(row.total())]
                for name, row in rows.items()
            ),
        ]
