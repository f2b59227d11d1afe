import pytest

from wordwalk import Grid, InputError, read_grid

ROWS = Grid(["ABCD", "EFGH", "IJKL"])
BODIES = {
    "bare": "ABCD\nEFGH\nIJKL\n",
    "spaces": "A B  C D \n E F G H\nI J K L",
    "commas": "A,B,C,D\nE, F, G, H\nI,J,K,L\n",
    "semicolons": "A;B;C;D\nE;F;G;H\nI;J;K;L\n",
    "tabs": "A\tB\tC\tD\nE\tF\tG\tH\nI\tJ\tK\tL\n",
    "quoted": '"A","B","C","D"\n"E","F","G","H"\n"I","J","K","L"\n',
    "padded": "A,B,C,D,,\nE,F,G,H,,\nI,J,K,L,,\n,,,,,\n",
    "double spaced": "ABCD\n\nEFGH\n\nIJKL\n\n",
    "a stray blank line": "ABCD\nEFGH\n\nIJKL\n",
    "a stray tab": "ABCD\t\nEFGH\nIJKL\n",
}
ABOVE = ["", "3 4\n", "Word Search\n", "Animals\n", "MY PUZZLE\n\n3 4\n", "Week 12, set by me\n\n"]
BELOW = ["", "\nWords:\nCAT\nBIRD\n", "\nFind these words\nCAT DOG\n", "\nKey:\nA . . .\n. F . .\n"]


def read(path):
    notes = []
    return read_grid(path, on_skip=notes.append), notes


@pytest.mark.parametrize("below", BELOW, ids=range(len(BELOW)))
@pytest.mark.parametrize("above", ABOVE, ids=range(len(ABOVE)))
@pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)
def test_rows_are_found_among_other_text_which_is_noted(body, above, below, save):
    grid, notes = read(save(above + body + below))
    assert grid == ROWS
    assert len(notes) == any(map(str.isalpha, above)) + bool(below)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("ABCD\nEFGH\nIJKL\n\nCAT\nBIRD\nHORSE\n", ROWS.rows),
        ("A,B,C,D\nE,F,G,H\nI,J,K,L\nCAT,DOG,HORSE,PIG\n", ROWS.rows),
        ("Title,,,\n,,,\nA,B,C,D\nE,F,G,H\nI,J,K,L\n,,,\nCAT,,,\n", ROWS.rows),
        ("sep=;\nA;B;C;D\nE;F;G;H\nI;J;K;L\n", ROWS.rows),
        ("2\nS Qu\nTh ing\n", [["S", "Qu"], ["Th", "ing"]]),
        ("the,ing\nion,ent\n", [["the", "ing"], ["ion", "ent"]]),
        (",A,\n,,\nB,,C\n", [".A.", "...", "B.C"]),
        ("\tA\t\nB\tC\tD\n", [".A.", "BCD"]),
        ("К О Т\nА Б В\n", ["КОТ", "АБВ"]),
        ("e\u0301a\nbc\n", ["éa", "bc"]),
        ('<,&\n",\\\n', ["<&", '"\\']),
        ("12\n34\n", ["12", "34"]),
        ("Pets\nABCD\nEFGH\nIJKL\n", ROWS.rows),
        ("3 4\nABCD\nEFGH\nIJKL\n\nBIRD\nFISH\n", ROWS.rows),
        ("A\tB\tC\n\t\nD\tE\tF\n", ["ABC", "DEF"]),
        ("Animals\nD,H\nI,A\nF,\nG,H", ["DH", "IA", "F.", "GH"]),
        ("OH\nKR\nQ.\n\nCAT\nBIRD\nHORSE", ["OH", "KR", "Q."]),
        ("L;D;;\n\nG;F;B;G\n", ["LD..", "GFBG"]),
        ("s\nm\no\n\nCAT\nBIRD\nHORSE", ["s", "m", "o"]),
        ("H O Qu E\n", [["H", "O", "Qu", "E"]]),
        ("1\nA\n", ["A"]),
        ("A\nB\nC\n", ["A", "B", "C"]),
        ("A B C\n", ["ABC"]),
    ],
)
def test_other_shapes(text, rows, save):
    assert read_grid(save(text)) == Grid(rows)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("ab/cd", ["ab", "cd"]),
        ("ab./.cd", ["ab.", ".cd"]),
        ("./a", [".", "a"]),
        ("s,qu/a,b", [["s", "qu"], "ab"]),
        ("a b/c d", ["ab", "cd"]),
        ("abc", ["abc"]),
    ],
)
def test_inline_rows(text, rows):
    assert read_grid(text) == Grid(rows)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3\nA B C\nD E\nG H I\n", "line 3: this row has 2"),
        ("ABC\nDEF\nGH\n", "line 3: this row has 2"),
        ("AB\nDEF\nGHI\n", "line 1: this row has 2"),
        ("A,B,C\nD,E,F\nG\n", "line 3: this row has 1"),
        ("A,B,C\nD,E,F,X\nG,H,I\n", "line 2: this row has 4"),
        ("A B C\nDEF\nG H I\nJ K L\n", "line 2"),
        ("A B C\nD E F\nGHI\n", "line 3"),
        ("ABC\nDEF\nG HI\n", "line 3"),
        ("A B C\nD E F\n\nG H\n", "line 4"),
        ("A,B\n# Exported: today\n# By: me\nC,D\nE,F\n", "line 2: this row has 1"),
        ("A,B\nQuarterly report,\n,\nC,D\n", "line 2: 'Quarterly report' is among the rows"),
        ("4\nABC\nDEF\nGHI\n", "line 1: the size line says 4 x 4, but the grid is 3 x 3"),
        ("Title here\n2 3\nA B C\nD E F\nG H I\n", "line 2: the size line says 2 x 3"),
        ("A B\nC \x1b\n", "line 2: .*unprintable"),
        ("There is no grid here, only a sentence.\n", "no rows"),
        ("..\n..\n", "no letters"),
    ],
)
def test_doubtful_files_are_refused_with_the_line(text, cause, save):
    with pytest.raises(InputError, match=f"file0.txt.*{cause}"):
        read_grid(save(text))


@pytest.mark.parametrize("name", ["missing.txt", "grids/a.txt", "puzzle1", "abc.xyz"])
def test_a_mistyped_file_name_is_not_a_grid(name):
    with pytest.raises(InputError, match="no such file"):
        read_grid(name)


@pytest.mark.parametrize(("text", "cause"), [("", "no letters"), ("a//b", "row 2")])
def test_empty_inline_rows(text, cause):
    with pytest.raises(InputError, match=cause):
        read_grid(text)


def test_a_ragged_inline_grid():
    with pytest.raises(InputError, match="row 2: this row has 2"):
        read_grid("abc/de/fgh")


def test_the_cell_limit_is_exact(save):
    row = "a" * 2000 + "\n"
    assert read_grid(save(row * 2000)).height == 2000
    with pytest.raises(InputError, match="4,000,000 cells"):
        read_grid(save(row * 2001))


@pytest.mark.parametrize(("rows", "is_chosen"), [(3, True), (4, False)])
def test_a_spaced_block_is_preferred_if_it_has_a_quarter_of_the_letters(rows, is_chosen, save):
    bare = ["lmnop", "qrstu", "vwxyz", "fghij"][:rows]
    grid, _ = read(save("\n".join([*bare, "", "Some text here", "", "a b", "c d"])))
    assert grid == Grid(["ab", "cd"] if is_chosen else bare)


def test_punctuation_between_all_letters_is_refused_but_not_beside_some(save):
    with pytest.raises(InputError, match="line 1: punctuation parts every letter from the next"):
        read(save("a?b!c\nd?e!f\n"))
    assert read(save("ab?c\nde?f\n"))[0] == Grid(["ab?c", "de?f"])
    assert read(save("a.b!\nd.e!\n"))[0] == Grid(["a.b!", "d.e!"])
