"""`--words-from` and `--column`, and limits that come before the work."""

import json
import os
import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import pytest

from wordwalk import InputError, read_grid
from wordwalk.grid import hunt

TABLE = "English,Spanish\ncat,gato\ndog,perro\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs /dev, signals and a shell")


def test_two_lists_and_a_column(run, save):
    lists = ["--words-from", save(TABLE), "--words-from", save("Spanish\noso\ngato")]
    ran = run("generate", "grid", *lists, "--column", "spanish", "--json")
    assert json.loads(ran.out)["words"] == ["gato", "perro", "oso"]
    ran = run("find", "gato/xoso", *lists, "--column", "Spanish", "--rule", "straight")
    assert [line.split()[0] for line in ran.lines] == ["gato", "oso"] and "perro" in ran.err
    assert run("find", "gato/xoso", "--column", "2").status == 2


def test_no_list_is_written_over(run, save):
    lists = ["--words-from", save("cat"), "--words-from", second := save("dog")]
    assert "one of the inputs" in run("generate", "grid", *lists, "-o", second).err


@pytest.mark.parametrize("rule", ["revisit", "boggle", "straight"])
@pytest.mark.parametrize("options", [[], ["--count"], ["--wrap", "--ignore-accents"]])
def test_a_long_list_is_found_as_each_word_would_be(rule, options, run, save, monkeypatch):
    random = Random(rule)
    grid = "/".join(",".join(random.choices([*"abcé", "ab", "2"], k=5)) for _ in range(4))
    words = ["".join(random.choices("abcéeÉ2", k=random.randint(2, 5))) + "a" for _ in range(300)]
    find = ["find", grid, "--words-from", save("\n".join(words)), "--rule", rule, *options]
    quick = run(*find)
    monkeypatch.setattr(hunt, "MANY_WORDS", 10**9)
    assert quick == run(*find) and len(quick.lines) > 2


def test_the_unsettled_words_are_cut_short(run, ticking):
    ran = run("find", "ab/ba", *("ab" * n for n in range(1, 40)), "--timeout", 0.001)
    assert ran.status == 3 and "more; see --timeout" in ran.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-o", "absent/x.pdf"], "absent/x.pdf: cannot write"),
        (["-o", "x.txt", "--number", 3], "x-2.txt: this names a folder"),
        pytest.param(["-o", "x.pdf", "--font", "/dev/zero"], "64 MiB", marks=posix),
    ],
)
def test_a_bad_output_is_refused_before_any_puzzle(options, cause, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "x-2.txt").mkdir()
    monkeypatch.setattr("wordwalk_cli.commands.generate.Maker", pytest.fail)
    ran = run("generate", "grid", "cat", *options)
    assert (ran.status, cause in ran.err) == (2, True)


def test_a_batch_that_fails_half_way_changes_nothing(run, tmp_path, monkeypatch):
    (first := tmp_path / "x-1.txt").write_text("old")
    outcomes = iter([1, 0])
    monkeypatch.setattr(os, "fsync", lambda fd: next(outcomes) or os.close(-1))
    assert run("generate", "grid", "cat", "--number", 2, "-o", tmp_path / "x.txt").status == 2
    assert (first.read_text(), list(tmp_path.iterdir())) == ("old", [first])


@posix
def test_a_kill_during_the_writing_leaves_no_temporary_file(tmp_path):
    code = "import os, wordwalk; os.fsync = lambda _: os.kill(os.getpid(), 15); "
    code += "wordwalk.draw_grid(wordwalk.Grid(['ab'])).save('x.svg')"
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path).returncode == -15
    assert [path.name for path in tmp_path.iterdir()] == ["x.svg"]


@posix
@pytest.mark.parametrize(
    ("words", "status"), [("solve a-e-t", 2), ("generate grid cat -o x.txt", 0)]
)
def test_a_result_cannot_go_to_a_closed_output(words, status, installed, tmp_path):
    ran = subprocess.run(f"wordwalk {words} >&-", shell=True, cwd=tmp_path, stderr=subprocess.PIPE)
    assert ran.returncode == status


def test_a_json_grid_is_measured_before_it_is_parsed(save, monkeypatch):
    monkeypatch.setattr("wordwalk.readers.grids.inline.parse_json", pytest.fail)
    with pytest.raises(InputError, match="4,000,000 cells"):
        read_grid(save("[" + '["a"],' * 4_000_000 + '["a"]]'))


def test_the_filler_keeps_the_time_limit(run, ticking, monkeypatch):
    monkeypatch.setattr("wordwalk.make.word_search.lay_and_fill.strays", pytest.fail)
    assert run("generate", "grid", "cat", "--size", 100, "--timeout", 0.09).status == 3


def test_a_graph_has_a_limit_on_edges(run):
    grid, moves = "/".join(["a" * 60] * 60), ",".join(f"{n % 15}:{n // 15}" for n in range(1, 226))
    ran = run("export", "grid", grid, "--moves", moves, "--format", "dot")
    assert (ran.status, "limit of 400,000" in ran.err) == (2, True)


def test_graphml_keys_are_unique_and_keep_their_names(run):
    graph = ElementTree.fromstring(run("export", "words", "a-e-t", "--format", "graphml").out)
    keys = {key.get("id"): key for key in graph.findall("{*}key")}
    assert len(keys) == len(graph.findall("{*}key"))
    for kind in ("node", "edge"):
        used = [keys[data.get("key")] for data in graph.find(f"*/{{*}}{kind}")]
        assert {key.get("for") for key in used} == {kind}
        assert "label" in [key.get("attr.name") for key in used]
