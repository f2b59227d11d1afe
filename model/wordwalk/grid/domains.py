"""Where each letter of a word can lie, and the sweeps that make that arc consistent."""

from wordwalk.clock import Clock
from wordwalk.grid.bitboards import Bitboards
from wordwalk.grid.rules import Moves, Rule

# For each letter, and each size of tile, the cells whose tile could begin at that letter.
Domains = list[dict[int, int]]


def matching_tiles(boards: Bitboards, word: str, clock: Clock) -> Domains:
    domains = []
    for start in range(len(word)):
        clock.check()
        sizes = [size for size in boards.tile_sizes if start + size <= len(word)]
        tiles = {size: boards.cells_with(word[start : start + size]) for size in sizes}
        domains.append({size: cells for size, cells in tiles.items() if cells})
    return domains


def consistent_domains(boards: Bitboards, word: str, rule: Rule, clock: Clock) -> Domains:
    """The cells that lie on a walk for the word along any of the rule's headings."""
    matching = matching_tiles(boards, word, clock)
    first, *others = rule.headings
    domains = sweep(boards, matching, first, clock)
    for moves in others:
        for domain, more in zip(domains, sweep(boards, matching, moves, clock), strict=True):
            for size, cells in more.items():
                domain[size] = domain.get(size, 0) | cells
    return domains


def sweep(boards: Bitboards, domains: Domains, moves: Moves, clock: Clock) -> Domains:
    """Keep the cells that can be reached from the first letter, and that lead on to the last."""
    forward, backward = boards.spread(moves), boards.spread(moves, backward=True)
    swept: Domains = []
    arriving = {0: -1}
    for start, domain in enumerate(domains):
        clock.check()
        swept.append(restricted(domain, arriving.pop(start, 0)))
        for size, cells in swept[-1].items():
            arriving[start + size] = arriving.get(start + size, 0) | forward(cells)
    for start in reversed(range(len(swept))):
        clock.check()
        for size, cells in list(swept[start].items()):
            if start + size < len(swept):
                swept[start][size] = cells & backward(any_tile(swept[start + size]))
                if not swept[start][size]:
                    del swept[start][size]
    return swept


def restricted(domain: dict[int, int], allowed: int) -> dict[int, int]:
    return {size: kept for size, cells in domain.items() if (kept := cells & allowed)}


def any_tile(domain: dict[int, int]) -> int:
    return sum(domain.values())  # A cell has one tile, so the sets are disjoint.
