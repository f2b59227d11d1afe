from contextlib import nullcontext, suppress
from dataclasses import fields, replace
from functools import cache
from random import Random

import pytest
from constraint import BacktrackingSolver, OptimizedBacktrackingSolver

from oracles import brute_answers, random_puzzle, random_request, solutions
from wordwalk import (
    Board,
    Impossible,
    InputError,
    Outcome,
    OutOfTime,
    Puzzle,
    Request,
    WordList,
    answer_problem,
    check,
    count_answers,
    hint,
    is_rare,
    iter_answers,
    playable_words,
    read_puzzle,
    solve,
)
from wordwalk.boxed.engine import count, covers, feasible, listing, meet_in_middle, rank, search
from wordwalk.boxed.engine.space import Space
from wordwalk.boxed.problem import ProblemSearch
from wordwalk.boxed.request import state_answer
from wordwalk.boxed.solve import answers_or_explain
from wordwalk.clock import Clock, watcher
from wordwalk.words.rarities import rarities_of

LONGEST = 4  # Brute force is too slow beyond this.
RICH = "rls-qnt-aio-ube"
ALPHABET = "abcdef-ghijklm-nopqrs-tuvwxyz"


def puzzle_of(sides, words):
    return Puzzle(Board(sides.split("-")), WordList(words.split()))


@cache
def case(seed):
    """A puzzle, a request, and the answers to it."""
    random = Random(seed)
    puzzle = random_puzzle(random)
    request = random_request(random, puzzle)
    for length in [request.length] if request.length else range(1, LONGEST + 1):
        if answers := brute_answers(puzzle, request, length):
            return puzzle, request, answers
    if request.length is None:
        assert all(len(answer) > LONGEST for answer in iter_answers(puzzle, request))
    return puzzle, replace(request, length=length), []


def assert_agrees(puzzle, request, expected):
    assert sorted(iter_answers(puzzle, request)) == expected
    assert count_answers(puzzle, request, timeout=None) == len(expected)
    for sort, rarity in [("short", lambda _: 0), ("common", rarities_of(puzzle.words).rarity)]:
        ranked = sorted(expected, key=lambda c: (sum(map(rarity, c)), sum(map(len, c)), c))
        assert list(iter_answers(puzzle, request, sort=sort)) == ranked
        if expected:
            found = solve(puzzle, request, limit=3, sort=sort, timeout=None)
            assert list(found.answers) == ranked[:3]
        else:
            with pytest.raises(Impossible):
                solve(puzzle, request, sort=sort)


@pytest.mark.parametrize("seed", range(400))
def test_listing_counting_and_ranking_agree_with_brute_force(seed):
    puzzle, request, expected = case(seed)
    assert_agrees(puzzle, request, expected)
    for answer in expected[:20]:
        verdict = check(puzzle, answer)
        assert (verdict.outcome, verdict.accepted) == (Outcome.CORRECT, len(answer))


@pytest.mark.parametrize("seed", range(400))
def test_the_problem_agrees_under_every_solver_and_obeys_added_constraints(seed):
    puzzle, request, expected = case(seed)
    length = len(expected[0]) if expected else request.length
    for solver in (None, [BacktrackingSolver, OptimizedBacktrackingSolver][seed % 2]()):
        problem = answer_problem(puzzle, replace(request, length=length))
        problem.setSolver(solver or problem.getSolver())
        assert solutions(problem) == expected
        problem.addConstraint(lambda word: len(word) != 3, [seed % length])
        problem.addConstraint(lambda *chain: chain[0] <= chain[-1])
        assert solutions(problem) == [
            chain for chain in expected if len(chain[seed % length]) != 3 and chain[0] <= chain[-1]
        ]


def test_most_cases_have_answers_under_each_condition():
    cases = [case(seed)[1:] for seed in range(400)]
    for condition in fields(Request):
        default = getattr(Request(), condition.name)
        met = [bool(found) for asked, found in cases if getattr(asked, condition.name) != default]
        assert len(met) > 50 and 0.5 < sum(met) / len(met) < 1, condition.name


@pytest.mark.parametrize("seed", range(400, 520))
def test_results_survive_tiny_memos_and_pages(seed, monkeypatch):
    puzzle, request, expected = case(seed)
    for module in (count, feasible, rank):
        monkeypatch.setattr(module, "MEMO_SIZE", 4)
    monkeypatch.setattr(rank, "FIRST_PAGE", 2)
    monkeypatch.setattr(rank, "LARGEST_PAGE", 7)
    monkeypatch.setattr("wordwalk.boxed.engine.space.DAILY_LETTERS", 0)
    monkeypatch.setattr(listing, "JOINS", 2)
    assert_agrees(puzzle, request, expected)
    text = ""
    with suppress(Impossible):
        text = "".join(answers_or_explain(puzzle, request, None, Clock()))
    assert text == "".join(" ".join(answer) + "\n" for answer in iter_answers(puzzle, request))


@pytest.mark.parametrize("seed", range(400))
def test_meeting_in_the_middle_agrees_with_brute_force(seed, monkeypatch):
    monkeypatch.setattr(search, "LARGE_BOARD", 0)
    monkeypatch.setattr(meet_in_middle, "FINE_NEEDS", [3, 22][seed % 2])
    monkeypatch.setattr(meet_in_middle, "COARSE_NEEDS", [2, 15][seed % 2])
    monkeypatch.setattr(covers, "BATCH", [3, 1000][seed // 2 % 2])
    assert_agrees(*case(seed))


@pytest.mark.parametrize("seed", range(60))
def test_meeting_in_the_middle_agrees_on_long_chains(seed, monkeypatch):
    random, letters = Random(seed), "abcdefghijkl"
    words = ["".join(random.sample(letters, random.randint(2, 4))) for _ in range(25 + seed)]
    puzzle = Puzzle(Board(letters), words)
    request = Request(include=random.sample(words, seed % 3), start=words[: seed % 2])

    def outcome():
        try:
            return solve(puzzle, request, timeout=None), count_answers(
                puzzle, request, timeout=None
            )
        except Impossible as error:
            return str(error)

    by_states = outcome()
    monkeypatch.setattr(search, "LARGE_BOARD", 0)
    monkeypatch.setattr(meet_in_middle, "FINE_NEEDS", 9)
    monkeypatch.setattr(meet_in_middle, "COARSE_NEEDS", 7)
    assert outcome() == by_states


@pytest.mark.parametrize("seed", range(150))
def test_the_two_ways_of_counting_agree_on_long_chains(seed, monkeypatch):
    random = Random(seed)
    monkeypatch.setattr(count, "TABLE_LETTERS", random.choice([2, 12]))
    puzzle = random_puzzle(random, words=30)
    request = replace(random_request(random, puzzle), length=None, perfect=False, max_letters=None)
    try:
        space = Space(state_answer(puzzle, request))
    except Impossible:
        assert not any(brute_answers(puzzle, request, length) for length in (1, 2, 3))
        return
    for left in (1, 3, 9):
        by_states = count.count_by_states(space, left, Clock())
        assert count.count_by_subsets(space, left, Clock()) == by_states


@pytest.mark.parametrize("seed", range(150))
def test_a_board_is_hopeless_just_when_the_general_solver_finds_no_end(seed):
    random = Random(seed)
    letters = "abcdefg"
    words = ["".join(random.sample(letters, random.randint(2, 3))) for _ in range(6)]
    statement = state_answer(Puzzle(Board(letters), WordList([*words, *letters])), Request())
    is_hopeless = feasible.is_hopeless(Space(statement), Clock())
    with pytest.raises(Impossible) if is_hopeless else nullcontext():
        ProblemSearch(statement, Clock())._require_an_end()


def test_counts_have_no_ceiling():
    # Two choices for each of 299 words that loop on a, then the one word that has c.
    puzzle = puzzle_of("a-b-c", "aba ababa abc")
    assert count_answers(puzzle, Request(length=300)) == 2**299
    with pytest.raises(InputError, match="200 words"):
        solve(puzzle, Request(length=300))


def test_a_word_may_add_no_letter_and_may_be_repeated():
    assert list(iter_answers(puzzle_of("a-b-c", "aba ac"), Request(length=3))) == [
        ("aba", "aba", "ac")
    ]


@pytest.mark.parametrize(
    ("words", "conditions", "reason"),
    [
        ("ab bc", {}, "no playable word has q"),
        ("ab cq", {}, "no chain"),
        ("abcq abqc", {"include": ["abcq", "abqc"]}, "no chain"),
        ("abc cbq", {"perfect": True}, "no chain"),
        ("abc cq", {"length": 3}, "exactly 3"),
        ("abc cq", {"start": ["ab"]}, "'ab', is not in the word list"),
        ("abc cq", {"include": ["az"]}, "'az', has 'z'"),
        ("abc cq", {"include": ["cq"], "exclude": ["cq"]}, "rule out 'cq'"),
        ("abcq qa", {"start": ["abcq", "qa"]}, "every letter is used before 'qa'"),
    ],
)
def test_no_answer_is_explained(words, conditions, reason):
    with pytest.raises(Impossible, match=reason):
        solve(puzzle_of("a-b-c-q", words), Request(**conditions))


def test_a_large_board_is_proven_unsolvable_when_two_letters_only_begin_words(ticking):
    words = [w for w in playable_words(read_puzzle(ALPHABET)) if not set("jq") & set(w)]
    words = list({letter: word for word in words for letter in word}.values())
    with pytest.raises(Impossible, match="no chain"):
        solve(read_puzzle(ALPHABET, WordList([*words, "jog", "qat"])), timeout=60)


def test_a_board_of_26_letters_is_proven():
    puzzle = read_puzzle(ALPHABET)
    found = solve(puzzle, timeout=None)
    assert found.proven_shortest and found.complete and len(found.everyday) == 5
    assert found.answers == (("brickfields", "showjumping", "galvanize", "exquisitely"),)
    assert count_answers(puzzle, timeout=None) == 1
    assert count_answers(puzzle, Request(length=3), timeout=None) == 0


def test_a_large_board_has_an_answer_as_soon_as_its_length_is_proven(monkeypatch):
    def time_is_up(*_):
        raise OutOfTime

    monkeypatch.setattr(rank.Ranker, "fill", time_is_up)
    found = solve(puzzle := read_puzzle(ALPHABET))
    assert found.proven_shortest and not found.complete
    assert check(puzzle, found.answers[0]).outcome is Outcome.CORRECT


@pytest.mark.parametrize("asks", [solve, hint])
def test_only_solving_shows_the_best_so_far(asks, ticking):
    shown = []
    token = watcher.set(lambda clock: shown.append((clock.stage, clock.best_so_far())))
    asks(puzzle := read_puzzle("rokmb-ednpg-lciuh-wfast"), timeout=None)
    watcher.reset(token)
    ranking = [best for stage, best in shown if stage == "3 words is the fewest; ranking"]
    assert ranking and all(bool(best) == (asks is solve) for best in ranking)
    assert all(not check(puzzle, best.split()).unused for best in ranking if best)


def test_running_out_of_time_is_never_no_answer(ticking):
    puzzle = read_puzzle("rok-edn-lci-wfa")
    with pytest.raises(OutOfTime):
        solve(puzzle, timeout=0.0005)
    with pytest.raises(OutOfTime):
        count_answers(puzzle, Request(length=5), timeout=0.1)


def test_no_everyday_answer_is_offered_if_one_is_as_short():
    found = solve(puzzle := read_puzzle(RICH), sort="short", limit=1)
    assert any(map(is_rare, found.answers[0]))
    assert count_answers(puzzle, Request(length=len(found.answers[0]), everyday=True))
    assert found.everyday is None


def test_an_everyday_answer_is_offered_only_when_every_shortest_one_is_rare():
    words = "flan now wreck kid ferial lockdown"
    found = solve(puzzle_of("rok-edn-lci-wfa", words))
    assert found.answers == (("ferial", "lockdown"),) and found.proven_shortest
    assert found.everyday == ("flan", "now", "wreck", "kid")
    assert solve(puzzle_of("rok-edn-lci-wfa", "flan now wreck kid")).everyday is None
