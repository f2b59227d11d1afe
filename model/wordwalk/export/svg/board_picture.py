"""Pictures of a board: with a chain of words, or with all its playable words."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

from wordwalk.boxed.board import Board
from wordwalk.export.svg.arrows import Curve, Step, bent, step_curves
from wordwalk.export.svg.canvas import Canvas
from wordwalk.export.svg.geometry import BoardLayout, Point, Walk, lay_out_board
from wordwalk.export.svg.palette import INK, PAPER, colour_of
from wordwalk.words.spelling import capitals

DOT_RADIUS = 8
LETTER_SIZE = 28
BADGE_RADIUS = 9.5
BADGE_PLACES = [0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.15]
CAREFUL_STEPS = 100  # Placing badges takes quadratic time, so later ones just sit midway.


def board_canvas(
    board: Board, words: Sequence[Walk], edges: Sequence[tuple[str, str]] = ()
) -> Canvas:
    """Draw a board with its `edges` and words. Steps are numbered along the whole chain."""
    layout = lay_out_board(board)
    canvas = _outline(
        " ".join(["Letter Boxed board", str(board), *(word for word, _ in words)]), layout
    )
    for one, other in edges:
        canvas.edge(layout.spots[one], layout.spots[other], DOT_RADIUS)
    walks = [[layout.spots[letter] for letter in walk] for _, walk in words]
    steps = [Step(*ends, 0, index) for index, walk in enumerate(walks) for ends in pairwise(walk)]
    curves = list(step_curves(steps, lane=48, clearance=DOT_RADIUS + 7))
    for index, curve in curves:
        canvas.arrow(curve, index)
    _letters(canvas, board, layout, {letter for _, walk in words for letter in walk})

    canvas.start_marks([walk[0] for walk in walks], DOT_RADIUS + 5, spacing=4)
    _number_steps(canvas, curves, list(layout.spots.values()))

    entries = []
    done = 0
    for word, walk in words:
        first = done + 1
        done = done + len(walk) - 1
        remark = f"{first}–{done}" if first < done else str(done) if first == done else ""
        entries.append((capitals(word, board.letters), remark))
    canvas.legend(entries)
    return canvas


def word_graph_svg(board: Board, words: Sequence[Walk]) -> str:
    """Draw one arrow for each first and last letter, bolder where more words have them."""
    layout = lay_out_board(board)
    canvas = _outline(f"Playable words of the Letter Boxed board {board}", layout)
    counts = Counter((walk[0], walk[-1]) for _, walk in words)
    most = max(counts.values(), default=1)
    for (first, last), count in reversed(counts.most_common()):
        share = count / most
        width = 0.6 + 5 * share
        opacity = f"{0.22 + 0.7 * share:.2f}"
        start = layout.spots[first]
        if first == last:
            loop = start - layout.outward[first] * 17
            style = {"stroke": colour_of(0), "stroke_width": width, "opacity": opacity}
            canvas.circle(loop, 13, fill="none", **style)
        else:
            curve = bent(start, layout.spots[last], 34, DOT_RADIUS + 5)
            canvas.arrow(curve, 0, width, opacity=opacity)
    _letters(canvas, board, layout, ())
    canvas.caption(f"{len(words):,} words, first letter to last; the boldest arrow is {most:,}")
    return canvas.svg()


def _number_steps(canvas: Canvas, curves: list[tuple[int, Curve]], dots: list[Point]) -> None:
    """Put each badge where it hides no dot or badge, nor seems to belong to another step."""
    traces = [[curve.at(n / 50) for n in range(51)] for _, curve in curves[:CAREFUL_STEPS]]
    solid = list(dots)
    for step, (index, curve) in enumerate(curves):
        place = curve.at(0.5)
        if step < CAREFUL_STEPS:
            lines = [point for n, trace in enumerate(traces) if n != step for point in trace]
            room = {
                at: (_nearest(at, solid, 2 * BADGE_RADIUS + 3), _nearest(at, lines, 15))
                for at in map(curve.at, BADGE_PLACES)
            }
            solid.append(place := max(room, key=room.__getitem__))
        canvas.circle(place, BADGE_RADIUS, fill=PAPER, stroke=colour_of(index), stroke_width=2)
        canvas.text(place, str(step + 1), 11)


def _nearest(point: Point, others: list[Point], enough: float) -> float:
    return min([enough, *(abs(point - other) for other in others)])


def _outline(title: str, layout: BoardLayout) -> Canvas:
    canvas = Canvas(title)
    canvas.polygon(layout.corners, fill="#fdf3f1", stroke=INK, stroke_width=3)
    return canvas


def _letters(canvas: Canvas, board: Board, layout: BoardLayout, used: Collection[str]) -> None:
    for letter, spot in layout.spots.items():
        fill = INK if letter in used else PAPER
        canvas.circle(spot, DOT_RADIUS, fill=fill, stroke=INK, stroke_width=2.5)
        at = spot + layout.outward[letter] * 36
        is_dim = bool(used) and letter not in used
        canvas.letter(at, capitals(letter, board.letters), LETTER_SIZE, is_dim)
