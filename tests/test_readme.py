"""The manual holds together."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")
COMMANDS = re.findall(r"```sh\n(.*?)```", README, re.DOTALL)
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    *ROOT.glob("docs/*.md"),
    *ROOT.glob("tools/**/README.md"),
]


def test_ci_runs_the_test_command():
    (command,) = (each for each in COMMANDS if "pytest" in each)
    assert command in (ROOT / ".ci" / "run").read_text(encoding="utf-8")


def test_the_readmes_commands_work_in_the_powershell_that_windows_ships():
    assert [each for each in COMMANDS if "&&" in each or "||" in each] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_in_the_manual_leads_somewhere():
    links = [
        ((page.parent / (target or page.name)).resolve(), anchor)
        for page in PAGES
        for target, anchor in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
        )
    ]
    assert [file for file, _ in links if not file.exists()] == []
    assert [(file, name) for file, name in links if name and name not in anchors(file)] == []
    assert set(PAGES[1:]) <= {file for file, _ in links}
