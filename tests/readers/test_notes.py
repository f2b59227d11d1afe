"""Doubtful input is read with a note that says how, or refused with the line and the cause."""

import gzip
from random import Random

import pytest

from wordwalk import Grid, InputError, find_words, read_grid, read_puzzle, read_words
from wordwalk.errors import ignore
from wordwalk.make.word_search.outline import blank_like
from wordwalk.readers.grids.mask import read_mask

BOARD = "rok-edn-lci-wfa"


@pytest.mark.parametrize(
    ("text", "rows", "note"),
    [
        ("CATS\nD  G\nP  G\nHENS", "CATS/D..G/P..G/HENS", "spaces as holes"),
        ("  A\n BCD\nEFGHI\n JKL\n  M", "..A../.BCD./EFGHI/.JKL./..M..", "spaces as holes"),
        ("A   C\nD E  \n  H I", "A.C/DE./.HI", "spaces as holes"),
        ("PETS\n----\nCATS\nDOGS", "CATS/DOGS", "skipped line 1 above"),
        ("WORD SEARCH\nABCDEFGHIJK\nKJHGFDSAQWE", "ABCDEFGHIJK/KJHGFDSAQWE", "line 1 above"),
        ("CAT\nDOG\nPIG\n\nHEN\nCOW\nRAT", "CAT/DOG/PIG", "skipped lines 5-7 below"),
        ("CATS\nDOGS\nPIGS\n\nCOWS\nHENS", "CATS/DOGS/PIGS/COWS/HENS", "above line 5"),
        ("C,A\n,\nD,O", "CA/../DO", "line 2 as a row of holes"),
        ("PIG   C A T\n      D O G", "CAT/DOG", "line 1 beside"),
        ("C,A,T,,1,PIG\nD,O,G,,2,OX", "CAT/DOG", "lines 1-2 beside"),
        ('"","V1","V2"\n"1","C",NA\n"2","D","O"', "C./DO", "NA as a hole"),
        ("A,B,C\nC,A,T", "ABC/CAT", "not as column labels"),
        ("A-B\n---\nC-D\nEFG", "A-B/---/C-D/EFG", "'-' as tiles"),
        ("the,ing\nion,ent", "the,ing/ion,ent", "such as 'the', as one tile"),
        ("abcdefghi", "abc/def/ghi", "3 x 3"),
        ("a b c d e f g h i", "abc/def/ghi", "3 x 3"),
        ("abcdquefgh", "a,b,c/d,qu,e/f,g,h", "3 x 3"),
        ("abcdefghijkl", "abcdefghijkl/", "single row"),
        ("домик\nкотик".encode("cp1251"), "домик/котик", "read as cp1251"),
        ("Ñ Q É\nK Ñ X".encode("cp1252"), "ÑQÉ/KÑX", "read as cp1252"),
        ("CAFÉ\nTHÉS".encode("cp1252"), "CAFÉ/THÉS", "not UTF-8"),
    ],
)
def test_grids_with_a_note(text, rows, note, save):
    notes = []
    grid = read_grid(save(text), on_skip=notes.append, on_note=notes.append)
    split = [row.split(",") if "," in row else row for row in rows.rstrip("/").split("/")]
    assert (grid.rows, note in " ".join(notes)) == (Grid(split).rows, True)


@pytest.mark.parametrize(
    "text", ["abcdefghi/", "C|A|T\nD|O|G", "CAT,\nDOG,", "2\nCADO", '// Mine\n["CAT", "DOG"]']
)
def test_clear_grids_have_no_note(text, save):
    assert read_grid(save(text), on_skip=pytest.fail, on_note=pytest.fail).height in (1, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("WE GO UP\nSTARTLED\nNOTEBOOK", "line 1: a title, or a row with holes"),
        ("ABCDE FGHIJ\nKLMNO PQRST", "line 1: unclear what the spaces mean"),
        ("[C][A][T]\n[D][O][G]", "line 1: punctuation parts every letter"),
        ("C, A, T.\nD, O, G.", "line 1: 'T.' has punctuation"),
        ("pers latg sine ter", "row 4: this row has 3"),
        ('{"grid": [["C", "A"],\n["D"]]}', "row 2: this row has 1"),
        ('{"grid": [["C", "A"],\n', "line 2: the JSON is broken"),
        ('{"sides": ["abc"]}', "no grid in this JSON"),
        ("<table><tr><td>A</td></tr></table>", "web page"),
        ("{\\rtf1 CAT\nDOG}", "a document"),
        (gzip.compress(b"CAT\nDOG", mtime=0)[:-9], "gzip file is damaged"),
    ],
)
def test_grids_refused(text, cause, save):
    with pytest.raises(InputError, match=f"file0.txt.*{cause}"):
        read_grid(save(text))


def test_a_small_gzip_file_cannot_unpack_past_the_limit(save):
    with pytest.raises(InputError, match="64 MiB"):
        read_words(save(gzip.compress(b"a" * (65 << 20), 1)))


@pytest.mark.parametrize(
    ("text", "words", "note"),
    [
        ("2\nflan/S\nnow", "flan|now", "only its stems"),
        ("FLAN a tart [n]\nNOW at once [adv]", "flan|now", "definition"),
        ("flan,now\nkid,wreck", "flan|kid|now|wreck", "each cell"),
        ("flan\tnow\nkid\twreck", "flan|kid|now|wreck", "each cell"),
        ("flan NN 3\nnow RB 9", "flan|now", "column 1"),
        ("flan 3\nice cream 4\nnow 5", "flan|now", "line 2: skipped"),
        ("flan\nice cream\nhot dog", "flan|hot dog|ice cream", "line 2: skipped"),
        ("flan now kid", "flan|kid|now", "each cell"),
    ],
)
def test_lists_with_a_note(text, words, note, save):
    notes = []
    assert list(read_words(save(text), on_note=notes.append)) == words.split("|")
    assert note in " ".join(notes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ice cream\nhot dog", "line 1: cannot tell which word"),
        ("flan\na=1&b=2\n<x y='3'>\n@4 z9", "line 2: cannot tell which word"),
        ("12\n55", "no words"),
        ("[]", "no words"),
    ],
)
def test_lists_refused(text, cause, save):
    with pytest.raises(InputError, match=f"file0.txt.*{cause}"):
        read_words(save(text))


def test_a_no_names_the_skipped_entries_that_might_have_fitted(run, save):
    listed = save("ferial\n" * 30 + "zig-zag\nlock-down\n")
    assert "line 32: 'lock-down' is no plain word" in run("solve", BOARD, "--dict", listed).err
    assert "zig-zag" in run("find", "zig/gaz", "--dict", listed).err
    assert "plain word" not in run("words", BOARD, "--dict", listed).err
    assert "plain word" not in run("solve", "q-x-y", "--dict", listed).err


@pytest.mark.parametrize(
    ("text", "board", "note"),
    [
        ("r o k e d n l c i w f a", BOARD, f"read as {BOARD}"),
        ("r-o-k-e-d-n-l-c-i-w-f-a", "r-o-k-e-d-n-l-c-i-w-f-a", ""),
        ("a,b,c,d,e,f", "a-b-c-d-e-f", "6 sides of one letter"),
        ("R O K\nW E\nF D\nA N\nL C I", BOARD, "drawing of the square"),
        ("  R  O\n┌─○──○─┐\nW ○    ○ E\nF ○    ○ D\n└─○──○─┘\n  L  C", "ro-ed-lc-wf", "square"),
        ("rok\nwe\nfd\nan\nlci", "rok-we-fd-an-lci", "read as 5 sides"),
        ("a b\nc d\ne f\ng h", "ab-cd-ef-gh", ""),
    ],
)
def test_boards(text, board, note, save):
    notes = []
    assert str(read_puzzle(save(text), [], on_note=notes.append).board) == board
    assert note in " ".join(notes) and bool(notes) == bool(note)


@pytest.mark.parametrize(
    ("grid", "typed", "shown"),
    [
        ("KIZ/DİX", "kız", "kız"),
        ("KIZ/DİX", "KIZ", "kız"),
        ("KIZ/DİX", "DİX", "dix"),
        ("KIZ/.../DİX", "kiz", None),
        ("KIZ/ABC", "kız", "kız"),
        ("KIZ/ABC", "KIZ", "kiz"),
        ("ＣＡＴ/ＤＯＧ", "cat", "cat"),
    ],
)
def test_turkish_and_full_width_capitals(grid, typed, shown, run):
    assert run("find", grid, typed).out.split()[:1] == [shown] * bool(shown)


def test_a_turkish_list_in_capitals_and_an_english_one_with_a_turkish_name():
    assert [hit.word for hit in find_words(Grid(["KIZ", "DİX"]), ["KIZ", "DİX"])] == ["dix", "kız"]
    assert next(find_words(Grid(["KIZ"]), ["KIZ"] * 20 + ["İZMİR"])).word == "kiz"


def test_min_length_counts_letters_as_the_score_does():
    found = [list(find_words(Grid(["किताब"]), ["किताब"], min_length=n)) for n in (3, 4)]
    assert list(map(len, found)) == [1, 0]


def test_a_title_above_a_table_of_counts_is_no_word(save):
    notes = []
    words = read_words(save("Frequencies,\nword,count\nelk,3\nkid,9\n"), on_note=notes.append)
    assert list(words) == ["elk", "kid"] and "skipped 'Frequencies'" in notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "0,1,1\n1,1,0",
        "011\n110",
        ",1,1\n1,1,0",
        "0.0,1.0,1.0\n1.0,1.0,0.0",
        "0.000e+00 1.000e+00 1.000e+00\n1.000e+00 1.000e+00 0.000e+00",
        "0E+00;1;1\n1E+00;1;0",
        "\uff10,1,1\n\uff11,1,0",
        "sep=,\n0,1,1\n1,1,0",
        "Heart,,\n,,\n0,1,1\n1,1,0",
        "Heart\t\t\n\t\t\n\t1\t1\n1\t1\t",
        '"","",""\n"0","1","1"\n"1","1","0"',
        "[[0, 1, 1],\n [1, 1, 0]]",
        "[[0.0, 1.0, 1.0], [1.0, 1.0, 0.0]]",
        ".XX\nXX.",
        ".##\n##.",
        " **\n** ",
    ],
)
def test_masks(text, save):
    blank = blank_like(read_mask(save(text), ignore))
    assert [list(map(bool, row)) for row in blank.rows] == [[0, 1, 1], [1, 1, 0]]


@pytest.mark.parametrize("text", ["Heart,,\n,,\n0,0,0\n1,1,0", "Heart\n...\n11."])
def test_a_row_of_holes_at_the_top_of_a_mask_is_kept(text, save):
    blank = blank_like(read_mask(save(text), ignore))
    assert [list(map(bool, row)) for row in blank.rows] == [[0, 0, 0], [1, 1, 0]]


@pytest.mark.parametrize("seed", range(100))
def test_a_spreadsheet_mask_may_have_a_title_and_blanks_for_some_zeros(seed, save):
    random = Random(seed)
    comma, width = random.choice(",;\t"), random.randint(2, 5)
    rows = [[1] * width, *(random.choices([0, 1], k=width) for _ in range(random.randint(1, 3)))]
    rows[-1][0] = 1
    lines = ["Heart" + comma * (width - 1), comma * (width - 1)][: seed % 3]
    lines += [comma.join("1" if bit else random.choice(["0", ""]) for bit in row) for row in rows]
    blank = blank_like(read_mask(save("\n".join(lines)), ignore))
    assert [list(map(bool, row)) for row in blank.rows] == rows


def test_a_stray_cell_in_a_mask_is_refused(save):
    with pytest.raises(InputError, match="line 2: 'n/a,1,0' should have only 0s and 1s"):
        read_mask(save("0,1,1\nn/a,1,0\n1,1,1"), ignore)


@pytest.mark.parametrize("text", ["OXX\nXXO", "-XX\nXX-", "#**\n**#"])
def test_a_mask_of_two_marks_is_ambiguous(text, save):
    with pytest.raises(InputError, match="which of its two marks is a hole"):
        read_mask(save(text), ignore)
