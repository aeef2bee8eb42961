import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from games.boggle import dice, dictionary, rules
from games.boggle.accents import accents_of, with_accents
from games.boggle.dictionary import builtin
from games.boggle.game import Boggle
from games.boggle.rules import COMPUTER, HOST, Verdict
from games.boggle.solver import solve, words_on
from games.boggle.typed import plain
from games.core import Level

OTHERS = ["es", "fr", "pt"]
GAME = Boggle()


def round_on(board, language):
    state = rules.start(tuple(board.split("/")), 180, 0, computer=False)
    return replace(state, language=language)


def verdicts(board, language, text):
    seen = GAME.view(round_on(board, language), HOST)
    return [verdict for _, verdict in rules.verdicts(seen, GAME.typed(text, 1).words)]


@pytest.mark.parametrize(
    ("language", "spellings"),
    [
        ("es", "niño año perro canción pingüino rápido también"),
        ("fr", "été cœur garçon noël île chat quand"),
        ("pt", "coração você maçã avó água cachorro não"),
    ],
)
def test_everyday_words_may_be_said_and_keep_their_spelling(language, spellings):
    words = builtin(language)
    for spelling in spellings.split():
        assert words.is_sayable(spelling)
        assert words.spelling(plain(spelling, language)) == spelling


@pytest.mark.parametrize(
    ("language", "muted"),
    [
        ("es", "puta putas maricón sudaca follamos gitanas putita negritos"),
        ("fr", "pute salopes nègre enculés bougnoule niquez merdique emmerdeur"),
        ("pt", "puta viado caralho crioulos fodeu favelado faveladas"),
    ],
)
def test_slurs_and_their_forms_score_but_are_never_said(language, muted):
    for word in muted.split():
        assert word in builtin(language)
        assert not builtin(language).is_sayable(word)


@pytest.mark.parametrize(
    ("language", "spellings"),
    [
        ("es", "gatito gatitas pececito florecita cafecito lapicito agüita camioncito amiguitos"),
        ("es", "cómpralo míralo huélela hazlo tráiganla sentémonos vestíos oírlo decime dáselo"),
        ("es", "chévere emoji sushi selfi hackeamos"),
        ("fr", "covid visio streameur spoilons"),
        ("pt", "emoji sushi youtuber hackeou"),
        ("pt", "corremos temo chamo consumo está crê prevê"),
    ],
    ids=["diminutives", "pronouns", "new es", "new fr", "new pt", "like bound forms"],
)
def test_words_that_people_use_score_as_they_are_written(language, spellings):
    words = builtin(language)
    known = [words.spelling(plain(word, language)) for word in spellings.split() if word in words]
    assert known == spellings.split()


def test_spanish_pronouns_go_only_on_infinitives_gerunds_and_commands():
    others = "compranlo compraronlo comprabalo tienelo compralome comprarselome marnos casaslo"
    assert [form for form in others.split() if form in builtin("es")] == []


def test_portuguese_forms_that_need_a_hyphenated_pronoun_are_no_words():
    words = builtin("pt")
    bound = ("corremo", "falamo", "comeremo", "partimo", "compô")
    assert [form for form in bound if form in words] == []
    assert [words.spelling(word) for word in ("faze", "vende")] == ["faze", "vende"]


@pytest.mark.parametrize(("language", "word"), [("es", "paula"), ("pt", "paula"), ("pt", "nine")])
def test_a_form_that_is_frequent_only_as_a_name_or_in_english_is_never_said(language, word):
    assert word in builtin(language)
    assert not builtin(language).is_sayable(word)


def test_a_stored_round_keeps_a_word_that_has_since_left_the_list():
    state = round_on("cor/mer/oxx", "pt")
    state = replace(state, sheets=(rules.Sheet(("corremo",), joined=True),))
    state = GAME.stop(GAME.play(state, HOST, GAME.typed("corre", 1)))
    assert GAME.feat(state, HOST)[:3] == (7, "corremo", 2)
    assert GAME.review(state, HOST).words


@pytest.mark.parametrize("spelling", ["œuvre", "où", "aiguë", "ação", "ñandú", "cæcum", "coexiste"])
def test_accents_survive_being_kept_as_a_number(spelling):
    assert with_accents(plain(spelling, "es"), accents_of(spelling)) == spelling


def test_what_is_not_a_word_keeps_the_spelling_that_was_typed():
    assert [builtin("fr").spelling(text) for text in ("xyzé", "etee", "")] == ["xyzé", "etee", ""]


def test_a_word_is_the_same_with_or_without_its_accents():
    assert verdicts("etx/xex", "fr", "ÉTÉ ete") == [Verdict.ACCEPTED, Verdict.ALREADY_YOURS]
    assert verdicts("coe/xru", "fr", "cœur coeur") == [Verdict.ACCEPTED, Verdict.ALREADY_YOURS]
    assert verdicts("ac/ao", "pt", "acao ação") == [Verdict.ACCEPTED, Verdict.ALREADY_YOURS]


@pytest.mark.parametrize("year", ["año", "AÑO", "an\N{COMBINING TILDE}o"])
def test_enye_is_its_own_tile_in_spanish(year):
    assert verdicts("añ/ox", "es", f"{year} ano") == [Verdict.ACCEPTED, Verdict.NOT_ON_BOARD]
    assert verdicts("an/ox", "es", f"{year} ano") == [Verdict.NOT_ON_BOARD, Verdict.ACCEPTED]


def test_enye_is_an_n_in_english():
    assert verdicts("pin/ata", "en", "piñata") == [Verdict.ACCEPTED]


def test_the_longest_word_is_recorded_in_its_real_spelling():
    state = GAME.play(round_on("etx/xex", "fr"), HOST, GAME.typed("ete", 1))
    assert GAME.feat(state, HOST).longest_word == "été"


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("size", dice.SIZES)
def test_there_is_a_die_for_every_place_and_only_spanish_has_an_enye(language, size):
    own = dice.dice_of(language)[size]
    assert [len(die) for die in own] == [6] * size * size
    assert ("ñ" in "".join(own)) == (language == "es")


@pytest.mark.parametrize("language", OTHERS)
def test_computers_and_hints_keep_to_the_printable_words_of_the_language(language):
    rng = Random(1)
    state = GAME.start(GAME.with_defaults({"language": language}), rng, 0)
    printable = set(filter(builtin(language).is_sayable, words_on(state.board, language)))
    plans = [GAME.choose(GAME.view(state, COMPUTER), level, rng).finds for level in Level]
    assert 0 < len(plans[0]) < len(plans[1]) < len(plans[2])
    assert {word for plan in plans for _, word in plan} <= printable
    start, length = GAME.hint(GAME.view(state, HOST), rng)
    assert any(word.startswith(start) and len(word) == length for word in printable)


def every_path(board):
    tiles = {
        (y, x): tile.replace("q", "qu") for y, row in enumerate(board) for x, tile in enumerate(row)
    }
    paths = [[place] for place in tiles]
    for path in paths:
        y, x = path[-1]
        paths += [
            [*path, (row, column)]
            for row, column in tiles
            if max(abs(row - y), abs(column - x)) == 1 and (row, column) not in path
        ]
    return {"".join(map(tiles.get, path)) for path in paths}


@pytest.mark.parametrize(
    ("language", "board"), [("es", "nis/oña/qer"), ("fr", "qie/tar/esn"), ("pt", "cao/sra/qem")]
)
def test_the_solver_agrees_with_trying_every_path(language, board):
    words, rows = builtin(language), tuple(board.split("/"))
    expected = {letters for letters in every_path(rows) if letters in words}
    assert len(expected) > 50
    assert solve(rows, words.root) == expected


def test_only_a_dictionary_that_is_not_loaded_needs_preparing(monkeypatch):
    monkeypatch.setattr(dictionary, "_loaded", {"en": builtin()})
    assert GAME.preparation({}) is None
    GAME.preparation({"language": "fr"})()
    assert GAME.preparation({"language": "fr"}) is None


def test_an_english_round_opens_no_other_data():
    script = """
import random, sys
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
from games.boggle.game import Boggle
Boggle().start(Boggle().with_defaults({}), random.Random(1), 0)
"""
    opened = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    data = [path[-10:] for path in opened if path.endswith((".gz", "definitions.zip", ".dice"))]
    assert data == ["en.trie.gz"]
