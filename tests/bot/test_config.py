import sys
from pathlib import Path

import pytest

from bot import config
from bot.config import Settings, envfile
from bot.errors import UserError

EXAMPLE = Path(__file__).parents[2] / ".env.example"
TOKEN = "made.up-T0ken_"


@pytest.fixture(autouse=True)
def empty_folder_and_environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in config.NAMES:
        monkeypatch.delenv(name, raising=False)


def load(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return config.load()


def refusal(text):
    with pytest.raises(UserError) as caught:
        load(text)
    return str(caught.value)


def test_the_example_names_every_setting_and_changes_none():
    assert load(EXAMPLE.read_text()) == Settings()
    assert tuple(envfile.read(config.NAMES)) == config.NAMES


def test_every_setting_is_read_and_the_secrets_stay_out_of_the_repr():
    settings = load(
        f"DISCORD_TOKEN={TOKEN}\nDATABASE_URL=postgres://u:pa$ss#@h/d\n"
        "DISCORD_GUILD_ID=123456789012345678\nLOG_LEVEL=warn\nSHARD_COUNT=8\nSHARD_IDS=5, 0-2\n"
    )
    assert settings == Settings(
        token=TOKEN,
        database_url="postgres://u:pa$ss#@h/d",
        guild_id=123456789012345678,
        log_level="WARNING",
        shard_count=8,
        shard_ids=(0, 1, 2, 5),
    )
    assert TOKEN not in repr(settings)
    assert "pa$" not in repr(settings)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    "line",
    [
        "export DISCORD_TOKEN={}",
        "  DISCORD_TOKEN = {}  ",
        "discord_token={} # mine",
        "DISCORD_TOKEN='{}'",
        'DISCORD_TOKEN="Bot {}"',
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=‘{}’",
        "DISCORD_TOKEN=Bot {}",
        "DISCORD_TOKEN=\u00a0{}\u200b",
        "DISCORD_TOKEN=old\r\nDISCORD_TOKEN={}",
        "another program's line\r\n# DISCORD_TOKEN: old\r\nDISCORD_TOKEN={}",
    ],
)
def test_the_token_is_found_however_it_was_saved(line, encoding):
    assert load(line.format(TOKEN) + "\r\nLOG_LEVEL=\r\n", encoding) == Settings(token=TOKEN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32", "cp1252"])
def test_accents_in_a_path_are_kept(encoding):
    url = "sqlite:///C:/Users/José/games.db"
    assert load(f"DATABASE_URL={url}\r\n", encoding).database_url == url


def test_a_line_that_powershell_appended_is_not_passed_over():
    appended = "DATABASE_URL=sqlite:///games.db\r\n".encode("utf-16-le")
    Path(".env").write_bytes(EXAMPLE.read_bytes() + appended)
    with pytest.raises(UserError, match="mixes two encodings"):
        config.load()


@pytest.mark.parametrize(
    "line",
    [
        'DATABASE_URL="sqlite:///games.db',
        'DATABASE_URL="sqlite:///${FOLDER}/games.db',
        "DATABASE_URL: sqlite:///games.db",
        "set DATABASE_URL=sqlite:///games.db",
        "\ufeffDATABASE_URL=sqlite:///games.db",
        'A="open\nDATABASE_URL=sqlite:///games.db\nB="closed"',
    ],
)
def test_a_line_that_is_skipped_does_not_lead_to_the_default_database(line):
    text = f"{EXAMPLE.read_text()}FOLDER=data\n{line}\n"
    assert "DATABASE_URL in .env cannot be read" in refusal(text)


@pytest.mark.parametrize("value", ["", '""', "''  # none", "${NOWHERE:-}"])
def test_a_value_can_be_emptied_by_a_later_line(value):
    assert load(f"DATABASE_URL=sqlite:///games.db\nDATABASE_URL={value}\n") == Settings()


def test_variables_are_expanded(monkeypatch):
    monkeypatch.setenv("HOME", "/home/ann")
    settings = load("FILE=games\nDATABASE_URL=sqlite:///${HOME}/${FILE}${ENDING:-.db}")
    assert settings.database_url == "sqlite:////home/ann/games.db"


@pytest.mark.parametrize(
    ("value", "url"),
    [
        ("sqlite:///games.db # my data", "sqlite:///games.db"),
        ("sqlite:///games.db\t#Ann's data", "sqlite:///games.db"),
        ('"sqlite:///club #2.db" # "mine"', "sqlite:///club #2.db"),
        ("postgres://u:pa#ss@h/d", "postgres://u:pa#ss@h/d"),
        ("# the default", Settings().database_url),
    ],
)
def test_a_comment_that_an_env_file_left_in_the_environment_is_dropped(monkeypatch, value, url):
    monkeypatch.setenv("DATABASE_URL", value)
    assert config.load().database_url == url


@pytest.mark.parametrize("variable", ["${HOME}", "$HOME"])
def test_a_path_from_the_environment_is_expanded_too(monkeypatch, variable):
    monkeypatch.setenv("HOME", "/home/ann")
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{variable}/games.db")
    assert config.load().database_url == "sqlite:////home/ann/games.db"


@pytest.mark.parametrize("name", ["${HOME}/games.db", "$HOME/games.db", "games.db # my data"])
def test_a_database_under_the_name_as_written_is_not_left_behind(monkeypatch, name):
    monkeypatch.setenv("HOME", "/home/ann")
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).touch()
    if "#" in name:
        monkeypatch.setenv("DATABASE_URL", f"sqlite:///{name}")
    assert f"there is a database at {name!r}" in refusal(f"DATABASE_URL=sqlite:///{name}")


def test_a_database_that_exists_is_opened():
    Path("club #2.db").touch()
    assert load('DATABASE_URL="sqlite:///club #2.db" # ours').database_url == "sqlite:///club #2.db"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a password database")
def test_a_user_with_no_home_is_told_to_name_a_database(monkeypatch):
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    assert "no home folder" in refusal("")
    assert load("DATABASE_URL=sqlite:///games.db").database_url == "sqlite:///games.db"


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("LOG_LEVEL", "ERROR")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    settings = load(f"DISCORD_TOKEN={TOKEN}\nLOG_LEVEL=DEBUG")
    assert (settings.token, settings.log_level) == (TOKEN, "ERROR")


def test_neither_a_parent_folders_file_nor_a_folder_named_env_is_read(monkeypatch):
    load(f"DISCORD_TOKEN={TOKEN}")
    Path("inner/.env").mkdir(parents=True)
    monkeypatch.chdir("inner")
    assert config.load().token is None


def test_a_file_named_env_txt_is_pointed_out():
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    with pytest.raises(UserError, match=r"Found \.env\.txt.*Rename"):
        config.load()


@pytest.mark.parametrize(
    ("secret", "line", "cause"),
    [
        ("123456789012345678", "DISCORD_TOKEN={}", "an application id"),
        ("aB3-" * 8, "DISCORD_TOKEN={}", "a client secret"),
        ("0f" * 32, "DISCORD_TOKEN={}", "a public key"),
        (TOKEN, "DISCORD_TOKEN={} and more", "a space"),
        (TOKEN, 'A=1\n\n\nDISCORD_TOKEN="{}', "DISCORD_TOKEN in .env cannot be read"),
        ("hunter2", "DATABASE_URL=postgres://u:pa${{{}}}@h/d", "write $ as %24"),
        (TOKEN, "DISCORD_TOKEN: {}", "DISCORD_TOKEN=value"),
        (TOKEN, '$env:DISCORD_TOKEN="{}"', "DISCORD_TOKEN=value"),
        (TOKEN * 5, "DISCORD_GUILD_ID={}", "70 characters long"),
    ],
)
def test_a_mistake_with_a_secret_is_named_but_not_quoted(secret, line, cause):
    message = refusal(line.format(secret))
    assert cause in message
    assert secret not in message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("DISCORD_GUILD_ID=1.23457E+17", "DISCORD_GUILD_ID is '1.23457E+17'"),
        ("DISCORD_GUILD_ID=99999999999999999999", "Copy Server ID"),
        ("LOG_LEVEL=loud", "one of DEBUG, INFO"),
        ("SHARD_COUNT=0", "SHARD_COUNT is '0'"),
        ("SHARD_COUNT=two", "a whole number"),
        ("SHARD_IDS=0", "needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=1,2", "from 0 to 1"),
        ("SHARD_COUNT=4\nSHARD_IDS=3-1", "SHARD_IDS is '3-1'"),
        ("SHARD_COUNT=4\nSHARD_IDS=,", "SHARD_IDS is ','"),
        ("DATABASE_URL=sqlite:///${NOWHERE}/games.db", "${variable} that is not set"),
        ("DATABASE_URL=${NOWHERE}", "${variable} that is not set"),
        ("DATABASE_URL=sqlite:///$NOWHERE/games.db", "$NOWHERE, which is not set"),
        ('DATABASE_URL="sqlite:///C:\\new\\games.db"', "Windows path"),
        ("SUPPORT_URL=discord.gg/games", "starts with https://"),
        ("SUPPORT_URL=https://a.example/>) @everyone", "with no spaces"),
        ("METRICS_ADDRESS=localhost", "a port such as"),
        ("METRICS_ADDRESS=70000", "METRICS_ADDRESS is '70000'"),
    ],
)
def test_a_bad_value_is_named(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(
    ("text", "host"),
    [
        ("9464", "127.0.0.1"),
        (":9464", "127.0.0.1"),
        ("0.0.0.0:9464", "0.0.0.0"),
        ("[::]:9464", "::"),
    ],
)
def test_metrics_stay_on_this_machine_unless_a_host_is_named(text, host):
    assert load(f"METRICS_ADDRESS={text}").metrics_address == (host, 9464)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "DISCORD_TOKEN=new\n"),
        ("# mine\nOTHER='a b'", "# mine\nOTHER='a b'\nDISCORD_TOKEN=new\n"),
        ("A=1\r\nDISCORD_TOKEN=\r\nB=2\r\n", "A=1\nDISCORD_TOKEN=new\nB=2\n"),
        ("A=1\nexport DISCORD_TOKEN=\n\nB=é\n", "A=1\nDISCORD_TOKEN=new\n\nB=é\n"),
    ],
)
def test_saving_keeps_every_other_line(before, after):
    Path(".env").write_bytes(before.encode("utf-16"))
    envfile.save("DISCORD_TOKEN", "new")
    assert Path(".env").read_text(encoding="utf-8") == after
    assert list(Path().iterdir()) == [Path(".env")]
    if sys.platform != "win32":
        assert Path(".env").stat().st_mode & 0o777 == 0o600
