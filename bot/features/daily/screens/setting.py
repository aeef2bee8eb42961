"""The daily post's part of /settings."""

from bot.features.daily.verbs import DailyVerb
from bot.screens.screen import Action, Button, Mentions, Screen
from games.wording import _, pgettext

CANNOT_POST = _(
    "I can't post in that channel, so nothing changed. I need to be in this server, with View "
    "Channel and Send Messages there."
)

_STOP_POSTS = Button(pgettext("button", "Turn off the daily post"), Action(DailyVerb.STOP_POSTS))


def setting(channel_id: int | None) -> Screen:
    if channel_id is None:
        return Screen(lines=(_("Daily post: off"),))
    return Screen(
        # Translators: followed by the name of a channel.
        lines=(Mentions(_("Daily post:"), (channel_id,)),),
        subtext=(_("The daily post comes a few minutes after midnight, UTC."),),
        rows=((_STOP_POSTS,),),
    )
