"""Prints pip constraints that hold each of the bot's dependencies to its oldest allowed version."""

import re
import tomllib
from pathlib import Path

if __name__ == "__main__":
    declared = tomllib.loads(Path("pyproject.toml").read_text())
    project, extras = declared["project"], declared["project"]["optional-dependencies"]
    needed = project["dependencies"] + extras["metrics"] + extras["postgres"]
    for requirement in needed + declared["build-system"]["requires"]:
        name, floor = re.match(r"([\w.-]+).*?>=([\d.]+)", requirement).groups()
        print(f"{name}=={floor}")
