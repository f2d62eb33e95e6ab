"""Where each word stands in a compound's family tree.

From left to right: what its parts came from, its parts, the compound, and what came of it.
"""

from dataclasses import dataclass
from typing import NamedTuple

from wprint.booklet.weid.etymology import sources
from wprint.games.weid.lexicon import Lexicon
from wprint.games.weid.moves import Spot

COLUMNS = 4
COMPOUND_COLUMN = 2

_MOST_ANCESTORS = 12  # with more, the tree leaves them to each part's own tree


class Node(NamedTuple):
    spot: Spot
    column: int
    row: float


class Branch(NamedTuple):
    start: Node
    end: Node
    joins: bool  # else it varies one letter


@dataclass(frozen=True)
class Tree:
    nodes: list[Node]
    branches: list[Branch]
    rows: int


def family_tree(words: Lexicon, compound: Spot) -> Tree:
    parts = _distinct_sources(words, compound)
    ancestors = {part: _distinct_sources(words, part) for part in parts}
    if sum(map(len, ancestors.values())) > _MOST_ANCESTORS:
        ancestors = {part: [] for part in parts}
    heirs = [spot for spot, lexeme in words.items() if compound in sources(lexeme)]
    left_rows = sum(max(len(found), 1) for found in ancestors.values())
    rows = max(left_rows, len(heirs))
    centre = Node(compound, COMPOUND_COLUMN, (rows - 1) / 2)

    pairs, row = [], (rows - left_rows) / 2
    for part, found in ancestors.items():
        span = max(len(found), 1)
        node = Node(part, 1, row + (span - 1) / 2)
        pairs += [(Node(spot, 0, row + n), node) for n, spot in enumerate(found)]
        pairs.append((node, centre))
        row += span
    row = (rows - len(heirs)) / 2
    pairs += [(centre, Node(spot, 3, row + n)) for n, spot in enumerate(heirs)]
    nodes = list(dict.fromkeys(node for pair in pairs for node in pair))
    return Tree(nodes, [Branch(a, b, bool(words[b.spot].parts)) for a, b in pairs], rows)


def _distinct_sources(words: Lexicon, spot: Spot) -> list[Spot]:
    return list(dict.fromkeys(sources(words[spot])))
