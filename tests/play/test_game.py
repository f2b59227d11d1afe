from wordwalk import Outcome, read_puzzle
from wordwalk.play.game import OngoingGame


def test_a_game_keeps_only_legal_words_and_starts_hints_afresh_after_each():
    game = OngoingGame(read_puzzle("a-b-c-d", ["ab", "bc", "cd"]), timeout=None)
    assert (game.undo(), game.next_letter) == (None, None)
    assert [game.hint().outline is None for _ in range(2)] == [True, False]
    game.play("AB")
    assert game.play("cd").outcome is Outcome.BROKEN_CHAIN
    assert (game.chain, game.unused, game.next_letter) == (("ab",), "cd", "b")
    assert [game.hint().word for _ in range(5)] == [None, None, None, "bc", "bc"]
    assert (game.undo(), game.chain, game.hint().outline) == ("ab", (), None)


def test_nothing_is_added_after_a_win():
    game = OngoingGame(read_puzzle("a-b-c", ["abc", "cb"]), timeout=None)
    game.play("abc")
    game.play("cb")
    assert (game.chain, game.unused) == (("abc",), "")
