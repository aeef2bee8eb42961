"""The room, a message and a form, as the page receives them."""

from base64 import b64encode
from collections.abc import Hashable

from bot.demo import markdown
from bot.demo.guest_list import has_open_seats
from bot.demo.room import LANGUAGES, Room
from bot.demo.stand_in import Account, Discord, Form, Json, Message, User
from bot.demo.stand_in.clock import timestamp
from bot.demo.stand_in.components import TEXT_DISPLAY


def room(room: Room, viewer: User) -> Json:
    def member(user: User) -> Json:
        titles = {"manager": user is room.guild.owner, "champion": user in room.champion.members}
        return _person(room.discord, user) | {
            "badges": [title for title, has in titles.items() if has]
        }

    return {
        "me": _person(room.discord, viewer) | {"locale": viewer.locale},
        "people": [member(each) for each in room.people],
        "guests": [member(each) for each in room.guests.present],
        "languages": LANGUAGES,
    }


def stamp(message: Message) -> Hashable:
    """Return a value that changes whenever the message needs drawing again."""
    return message.edit_id, len(message.reactions), message.reply_to and message.reply_to.deleted


def message(discord: Discord, message: Message, viewer: User) -> Json:
    text, author = message.content, message.author
    return {
        "id": str(message.id),
        "author": _person(discord, author),
        "at": timestamp(message.id),
        "context": _context(discord, message),
        # What people type stays text.
        "body": markdown.parse(text, discord) if author.bot else [text],
        "pictures": [
            {
                "url": f"data:image/png;base64,{b64encode(each.data).decode()}",
                "alt": each.description,
            }
            for each in message.attachments
        ],
        "rows": [row["components"] for row in message.versions[-1].components],
        "reactions": message.reactions,
        "open": has_open_seats(message),
        "edited": message.edit_id is not None,
        "loading": message.loading,
        "private": message.owner is not None,
        "pinged": viewer in message.pinged
        or any(viewer in role.members for role in message.pinged_roles),
    }


def form(discord: Discord, form: Form) -> Json:
    def part(component: Json) -> Json:
        if component["type"] == TEXT_DISPLAY:
            return {"body": markdown.parse(component["content"], discord)}
        # A field comes inside a label, or in the older way, alone in a row and labelled itself.
        field = component.get("component") or component["components"][0]
        return {"label": component.get("label") or field.get("label"), "field": field}

    return {"title": form.title, "parts": [part(each) for each in form.components]}


def _person(discord: Discord, user: Account) -> Json:
    number = list(discord.users).index(user.id)
    return {"name": user.name, "username": user.username, "bot": user.bot, "number": number}


def _context(discord: Discord, message: Message) -> Json | None:
    """Return the line above a message: what it replies to, or the command that it answers."""
    if quoted := message.reply_to:
        return {"name": quoted.author.name, "text": _excerpt(discord, quoted)}
    if (cause := message.interaction) and cause.is_command and cause.message is message:
        return {"name": cause.user.name, "text": [f"used /{cause.data['name']}"]}
    return None


def _excerpt(discord: Discord, quoted: Message) -> list[markdown.Node]:
    if quoted.deleted:
        return ["The message was deleted."]
    first_line = quoted.content.partition("\n")[0]
    return markdown.inline(first_line, discord) if quoted.author.bot else [first_line]
