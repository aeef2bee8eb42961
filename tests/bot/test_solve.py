import io
import json
import sys

import pytest

from bot.cli import solve
from bot.cli.solve import word_list
from bot.errors import UserError
from games.boggle import solver
from games.boggle.typed import plain

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"]


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    def run(board, *, words=None, stdin=b"", as_json=True, language="en"):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        path = None if words is None else tmp_path / "words.txt"
        if path:
            path.write_bytes(words)
        assert solve.run([board], path, as_json=as_json, language=language) == 0
        out, err = capsys.readouterr()
        return [json.loads(line) for line in out.splitlines()] if as_json else out, err

    return run


def test_json_has_the_board_its_score_and_its_words(run):
    result = {"board": "qi/et", "score": 5, "words": ["quiet", "quite", "tie"]}
    assert run("Qu I / E T", words=b"tie\nquite\nquiet\nit\nzoo\nqit") == ([result], "")


def test_text_shows_the_grid_and_the_words_by_their_points(run):
    out, _ = run("qi/et", words=b"tie\nquite\nquiet", as_json=False)
    assert out == "Qu I\nE T\nWords: 3  Score: 5\n 2 each: quiet quite\n 1 each: tie\n\n"


def test_other_languages_print_real_spellings(run):
    (spanish,), _ = run("N I / Ñ O", language="es")
    assert spanish["board"] == "ni/ño"
    assert "niño" in spanish["words"]
    assert "nino" not in spanish["words"]
    assert " été " in run("et/xe", language="fr", as_json=False)[0].replace("\n", " ")


def test_an_own_list_keeps_its_spellings_and_a_ligature_counts_two_letters(run):
    (result,), _ = run("coe/xru", words="cœur\nroc".encode(), language="fr")
    assert (result["words"], result["score"]) == (["cœur", "roc"], 3)


def test_text_is_wrapped_and_loses_no_word(run):
    (result,), _ = run("pers/latg/sine/ters")
    out, _ = run("pers/latg/sine/ters", as_json=False)
    assert {"plate", "listeners"} <= set(result["words"]) <= set(out.split())
    assert max(map(len, out.splitlines())) <= 80


def test_three_letters_count_on_a_5x5_too(run):
    (result,), _ = run("catxx" + "/xxxxx" * 4)
    assert "cat" in result["words"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_boards_on_standard_input_as_people_save_them(run, encoding, newline):
    text = newline.join(["# boards", "CA/TS", "", " d,o / g,s "])
    results, notes = run("-", words=b"cats\ndog", stdin=text.encode(encoding))
    assert ([result["words"] for result in results], notes) == ([["cats"], ["dog"]], "")


@pytest.mark.parametrize("encoding", [*ENCODINGS, "windows-1252"])
def test_word_lists_as_people_save_them(run, encoding):
    words = 'face\r\n\r\n  café\t\r\n# more\r\n"ace",\r\nface'.encode(encoding)
    results, notes = run("ca/fe", words=words)
    assert (results[0]["words"], notes) == (["ace", "cafe", "face"], "")


@pytest.mark.parametrize(
    "line",
    [
        "{upper} to value [v]",
        "{word},88",
        "{word}\t88",
        '"{word}";"8,8"',
        "{word}: a word, of a kind",
        '  "{word}": 1,',
        "     88 {word}",
        "1,{word},88",
    ],
)
def test_the_word_is_taken_from_lines_that_hold_more(run, line):
    words = "\n".join(
        line.format(word=word, upper=word.upper()) for word in ("rate", "tear", "art")
    )
    results, notes = run("ra/te", words=words.encode())
    assert results[0]["words"] == ["art", "rate", "tear"]
    assert "skipped" not in notes
    assert "names" not in notes


def test_a_phrase_in_a_table_is_not_taken_for_its_first_word(run):
    results, notes = run("ra/te", words=b"rate,88\ntear gas,3\nart,12\n")
    assert results[0]["words"] == ["art", "rate"]
    assert "only the first was read" in notes
    assert "1, from line 2" in notes


@pytest.mark.parametrize("table", [b"word,count\nrow,8\nrod,3", b"id,word\n1,row\n2,rod"])
def test_a_tables_heading_is_not_a_word(run, table):
    results, notes = run("wo/rd", words=table)
    assert results[0]["words"] == ["rod", "row"]
    assert "read as a heading" in notes


def test_capitals_in_a_lower_case_list_are_pointed_out(run):
    results, notes = run("ra/te", words=b"rate\nTare\nart\n")
    assert results[0]["words"] == ["art", "rate", "tare"]
    assert "1, such as Tare. They may be names" in notes


def test_grids_under_size_lines_can_be_mixed_with_other_boards(run):
    text = b"2 3\nQu I  T \nU  E  S\n\nca/ts\n1 3\nD O G\n3x1\nC\nA\nT\n2\nDO\nGS"
    results, notes = run("-", stdin=text)
    boards = [result["board"] for result in results]
    assert (boards, notes) == (["qit/ues", "ca/ts", "dog", "c/a/t", "do/gs"], "")


def test_skipped_entries_are_reported(run):
    results, notes = run("ca/nt", words=b"cat\ncan't\ntan ant")
    assert results[0]["words"] == ["cat"]
    assert "2, from line 2" in notes


def test_an_assumed_single_row_is_reported(run):
    assert "Line 1: Read as one row of 15 tiles" in run("-", stdin=b"perslatgsineter")[1]


@pytest.mark.parametrize(
    ("board", "given", "reason"),
    [
        ("ab/c", {}, "^Every row needs"),
        ("-", {"stdin": b"ab/cd\n\nab/c"}, "^Line 3: Every row needs"),
        ("-", {"stdin": b"\n"}, "held no board"),
        ("-", {"stdin": b"a" * 1_000_000}, "at most 2,500 tiles"),
        ("-", {"stdin": b"3 2\nA B\nC D\n"}, "^Line 1: This size needs 3 rows"),
        ("-", {"stdin": b"2 3\nA B\nC D\n"}, "^Line 1: The grid under this size is 2x2"),
        ("-", {"stdin": b"99999 99999\n"}, "from 1 to 2,500 tiles"),
        ("ab/cd", {"words": b"\n123\n"}, "holds no words"),
        ("ab/cd", {"words": b"3\ncat/SM\nthe\nof\n"}, "unmunch words.dic words.aff"),
        ("ab/cd", {"words": b"\x81\xd8\xd8" * 9}, "cannot be read as text"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, board, given, reason):
    with pytest.raises(UserError, match=reason):
        run(board, **given)


def test_an_oversized_word_list_is_refused(run, monkeypatch):
    monkeypatch.setattr(word_list, "MOST_MEGABYTES", 1)
    with pytest.raises(UserError, match="the limit is 1 MB"):
        run("ab/cd", words=b"cat\n" * 300_000)


def test_an_endless_search_is_refused(run, monkeypatch):
    monkeypatch.setattr(solver, "MOST_LONG_PATHS", 100)
    with pytest.raises(UserError, match="repeats its letters"):
        run("a" * 25, words=b"a" * 25)


def test_a_missing_word_list_is_named(tmp_path):
    with pytest.raises(UserError, match=r"Cannot read the word list .*nowhere\.txt"):
        solve.run(["ab/cd"], tmp_path / "nowhere.txt", as_json=False)


def test_entries_in_another_script_are_skipped_without_being_expanded(run, monkeypatch):
    lengths = []
    monkeypatch.setattr(
        word_list, "plain", lambda text, *rest: lengths.append(len(text)) or plain(text, *rest)
    )
    words = "\n".join(["rate", "# 名前", "\ufdfa" * 50, "\u0301" * 5_000, "tëar"])
    results, notes = run("ra/te", words=words.encode())
    assert results[0]["words"] == ["rate", "tear"]
    assert "2, from line 3" in notes
    assert max(lengths) < 10


def test_a_letter_cut_in_two_by_the_buffer_is_read_whole(run):
    comment = b"#" * (io.DEFAULT_BUFFER_SIZE - 2) + b"\n"
    results, _ = run("-", words=b"tea", stdin=comment + "ét/ax".encode())
    assert results[0]["words"] == ["tea"]
