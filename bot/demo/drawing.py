"""The room, a message and a form, as the page receives them."""

from base64 import b64encode
from collections.abc import Hashable

from bot.demo import markdown
from bot.demo.guest_list import has_open_seats
from bot.demo.room import LANGUAGES, Room
from bot.demo.stand_in import Form, Json, Message, User
from bot.demo.stand_in.clock import timestamp
from bot.demo.stand_in.interactions import Kind
from bot.demo.stand_in.limits import TEXT_DISPLAY


def room(room: Room, viewer: User) -> Json:
    def member(user: User) -> Json:
        titles = {"manager": user is room.guild.owner, "champion": user in room.champion.members}
        return _person(user) | {"badges": [title for title, has in titles.items() if has]}

    return {
        "me": _person(viewer) | {"locale": viewer.locale},
        "people": [member(each) for each in room.people],
        "guests": [member(each) for each in room.guests.present],
        "languages": LANGUAGES,
    }


def stamp(message: Message) -> Hashable:
    """Changes whenever the message needs drawing again."""
    return message.edit_id, len(message.reactions), message.reply_to and message.reply_to.deleted


def message(message: Message, viewer: User) -> Json:
    text, author = message.content, message.author
    return {
        "id": str(message.id),
        "author": _person(author),
        "at": timestamp(message.id),
        "context": _context(message),
        # What people type stays text.
        "body": markdown.parse(text, author.discord) if author.bot else [text],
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


def form(form: Form) -> Json:
    def part(component: Json) -> Json:
        if component["type"] == TEXT_DISPLAY:
            return {"body": markdown.parse(component["content"], form.opened_by.user.discord)}
        # A field comes inside a label, or in the older way, alone in a row and labelled itself.
        field = component.get("component") or component["components"][0]
        return {"label": component.get("label") or field.get("label"), "field": field}

    return {"title": form.title, "parts": [part(each) for each in form.components]}


def _person(user: User) -> Json:
    number = list(user.discord.users).index(user.id)
    return {"name": user.name, "username": user.username, "bot": user.bot, "number": number}


def _context(message: Message) -> Json | None:
    """The line above a message: what it replies to, or the command that it answers."""
    if quoted := message.reply_to:
        return {"name": quoted.author.name, "text": _excerpt(quoted)}
    if (cause := message.interaction) and cause.kind is Kind.COMMAND and cause.message is message:
        return {"name": cause.user.name, "text": [f"used /{cause.data['name']}"]}
    return None


def _excerpt(quoted: Message) -> list[markdown.Node]:
    if quoted.deleted:
        return ["The message was deleted."]
    first_line = quoted.content.partition("\n")[0]
    return markdown.inline(first_line, quoted.author.discord) if quoted.author.bot else [first_line]
