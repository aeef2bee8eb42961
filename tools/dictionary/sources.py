"""The packages that the build reads, and the project's own word lists."""

import io
import re
import subprocess
import tarfile
from functools import cache
from pathlib import Path

import wordfreq

_LISTS = Path(__file__).parent


@cache
def package(folder: Path, name: str) -> dict[str, bytes]:
    """Return the files of a downloaded Debian or npm package, by their paths."""
    (path,) = folder.glob(f"{name}[-_][0-9]*")
    is_debian = path.suffix == ".deb"
    command = ["dpkg-deb", "--fsys-tarfile", str(path)]
    archive = subprocess.check_output(command) if is_debian else path.read_bytes()
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {
            member.name.removeprefix("./").removeprefix("package/"): file.read()
            for member in tar
            if member.isfile() and (file := tar.extractfile(member))
        }


def own_text(language: str, name: str) -> str:
    """Return one of the lists beside this file, without its comments."""
    return re.sub("#.*", "", (_LISTS / language / f"{name}.txt").read_text(encoding="utf-8"))


def own_samples(language: str) -> list[str]:
    """Return the names of the lists that measure the build, and do not feed it."""
    return sorted(path.stem for path in (_LISTS / language).glob("sample-*.txt"))


def own_list(language: str, name: str) -> set[str]:
    return set(own_text(language, name).split())


@cache
def frequencies(language: str) -> dict[str, float]:
    """Return Zipf frequencies, commonest first: 3 is once in a million words, 4 is ten times."""
    shares = wordfreq.get_frequency_dict(language, "large")
    return {word: round(wordfreq.freq_to_zipf(share), 2) for word, share in shares.items()}
