"""What this feature's buttons do. The values are in buttons already posted, and never change."""

from enum import StrEnum


class PuzzleVerb(StrEnum):
    NEXT = "puzzle"
    TODAY = "puzzleday"
    MISSED = "puzzlemissed"
    MOVE = "puzzlemove"
    PAGE = "puzzlepage"
    HINT = "puzzlehint"
    RULES = "puzzlerules"
    RETRY = "puzzleretry"
    SOLUTION = "puzzlesolution"
    SHARE = "puzzleshare"
