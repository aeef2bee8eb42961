"""What this feature's buttons do. The values are in buttons already posted, and never change."""

from enum import StrEnum


class ChallengeVerb(StrEnum):
    PLAY = "challenge"
    RESULTS = "challengeresults"
    REVIEW = "challengereview"
    CANCEL = "challengecancel"
    REMATCH = "challengeagain"
