"""Who sits with whom in a heat. It is pure."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from math import ceil

# Keeping blocks is graph colouring, which no method solves quickly in every case. After this many
# second thoughts we add a table instead of searching on.
PATIENCE = 2000


def pair(
    ranked: Sequence[str], seat_count: int, blocks: Iterable[tuple[str, str]]
) -> list[list[str]]:
    """Spread people evenly over the fewest tables, as near their neighbours as blocks allow."""
    search = _Search(ranked, blocks)
    tables = next(filter(None, map(search.at, count(ceil(len(ranked) / seat_count)))))
    return [[ranked[person] for person in sorted(table)] for table in tables]


class _Search:
    """People are known here by their places in the ranking."""

    def __init__(self, ranked: Sequence[str], blocks: Iterable[tuple[str, str]]) -> None:
        self.count, self.patience = len(ranked), PATIENCE
        place = {person: number for number, person in enumerate(ranked)}
        self.avoids: dict[int, set[int]] = defaultdict(set)
        for one, other in blocks:
            self.avoids[place[one]].add(place[other])
            self.avoids[place[other]].add(place[one])

    def at(self, table_count: int) -> list[list[int]] | None:
        least, extra = divmod(self.count, table_count)
        sizes = [least + (number < extra) for number in range(table_count)]
        usual = [number for number, size in enumerate(sizes) for _ in range(size)]
        tables: list[list[int]] = [[] for _ in sizes]

        def place(waiting: list[int]) -> bool:
            if not waiting:
                return True
            person, tried_empty = waiting[0], set()
            for number in sorted(range(table_count), key=lambda n: abs(n - usual[person])):
                table, size = tables[number], sizes[number]
                if len(table) == size or not self.avoids[person].isdisjoint(table):
                    continue
                if not table and size in tried_empty:
                    continue  # Empty tables of one size are all alike.
                if not table:
                    tried_empty.add(size)
                table.append(person)
                if place(waiting[1:]):
                    return True
                table.pop()
                self.patience -= 1
                if self.patience < 0:
                    break
            return False

        # Those with the most blocks choose first. The others then fill the gaps, in order.
        if not place(sorted(self.avoids, key=lambda person: (-len(self.avoids[person]), person))):
            return None
        others = (person for person in range(self.count) if person not in self.avoids)
        for table, size in zip(tables, sizes, strict=True):
            table += [next(others) for _ in range(size - len(table))]
        return tables
