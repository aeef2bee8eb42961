"""Requests made with the bot token, of which Discord allows 50 a second."""

import asyncio
from collections import Counter
from collections.abc import Sequence

from tests.loopback import Discord, Permission
from tools.bench.pace import until
from tools.bench.parties import BoggleParty, Party
from tools.bench.venue import open_venue

SEATS = {"tictactoe": 2, "blackjack": 2, "chinesepoker": 3}
SHORTEST_TURN = 15
THINKS_ALONE = 5
WORDS_EACH = 20


async def run(*, games: int = 20, seconds: int = 180) -> None:
    async with open_venue(history=True) as venue, venue.bot:
        discord = venue.discord
        cases = [
            *(_turns(discord, games, game, 1) for game in SEATS),
            *(_turns(discord, games, game, people) for game, people in SEATS.items()),
            *(
                _turns(discord, games, game, 2, reminded=True)
                for game in ("tictactoe", "blackjack")
            ),
            *(
                _round(discord, people, seconds, by_reply=by_reply)
                for by_reply in (False, True)
                for people in (1, 4)
            ),
        ]
        print(*await asyncio.gather(*cases), sep="\n")


async def _turns(
    discord: Discord, games: int, game: str, people: int, *, reminded: bool = False
) -> str:
    guild = discord.guild()
    parties = [Party(guild.channel(), game, people, level="hard") for _ in range(games)]
    if reminded:
        manager = discord.user("Manager", permissions=Permission.MANAGE_GUILD)
        await manager.slash(parties[0].channel, "settings", turn_seconds=SHORTEST_TURN)
    pause = 0.6 * SHORTEST_TURN if reminded else THINKS_ALONE if people == 1 else 0.5
    moves = sum(await asyncio.gather(*(party.play(pause) for party in parties)))
    await asyncio.sleep(1)  # for the last edits
    used = _used(discord, parties).total()
    label = f"{game}, {people} playing" + (", reminded on every turn" if reminded else "")
    writes = sum(len(each.versions) for party in parties for each in party.channel.posted)
    return (
        f"{label}: {used / moves:.3f} per move ({used} in {moves} moves), "
        f"and {writes / moves:.2f} writes of a message per move, by any token"
    )


async def _round(discord: Discord, people: int, seconds: int, *, by_reply: bool) -> str:
    party = BoggleParty(discord.guild().channel(), people, seconds=seconds)
    await party.start()
    for _ in range(people * WORDS_EACH):
        await asyncio.sleep(0.95 * seconds / (people * WORDS_EACH))
        if not party.can_move:
            break
        if by_reply:
            party.reply_with_word()
        else:
            await party.move()
    await until(lambda: party.over)
    used = _used(discord, [party])
    label = f"boggle, {people} sending {WORDS_EACH} words by {'reply' if by_reply else 'form'}"
    return f"{label}: {used.total()} per round {dict(used)}"


def _used(discord: Discord, parties: Sequence[Party]) -> Counter[str]:
    """By method. Once started, the bot uses its token only on the routes of a channel."""
    routes = tuple(f"/channels/{party.channel.id}/" for party in parties)
    return Counter(each.method for each in discord.requests if each.path.startswith(routes))
