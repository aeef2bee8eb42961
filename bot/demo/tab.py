"""One browser tab: it is told what its person can see, and acts as that person."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from bot.demo import drawing, requests
from bot.demo.room import Room
from bot.demo.slash import Composer
from bot.demo.stand_in import Button, Form, Interaction, Json, Message, Unanswered, User
from bot.errors import UserError


class _Envelope(msgspec.Struct):
    ticket: int
    """The page gets its ticket back with the answer."""
    request: msgspec.Raw


class Tab:
    def __init__(self, room: Room, person: User, connection: web.WebSocketResponse) -> None:
        self._room = room
        self._person = person
        self._connection = connection
        self._composer = Composer(room, person)
        self._form: Form | None = None
        self._shown_room: Json = {}
        self._shown: dict[int, object] = {}

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            telling = tasks.create_task(self._keep_up())
            while (frame := await self._connection.receive()).type is WSMsgType.TEXT:
                try:
                    envelope = msgspec.json.decode(frame.data, type=_Envelope)
                except msgspec.DecodeError:
                    break
                # Each request has its own task, so that a slow answer holds up no other.
                tasks.create_task(self._answer(envelope))
            telling.cancel()

    async def _keep_up(self) -> None:
        while True:
            await self._send(await self._room.discord.until(self._news))

    def _news(self) -> Json:
        """Return what has changed since the page was last told, of what its person may see."""
        room, messages = drawing.room(self._room, self._person), self._room.seen_by(self._person)
        is_new_room = room != self._shown_room  # a new name shows on old messages too
        stamps = {each.id: drawing.stamp(each) for each in messages}
        news = {
            "room": is_new_room and room,
            "gone": [str(each) for each in self._shown.keys() - stamps.keys()],
            "messages": [
                drawing.message(self._room.discord, each, self._person)
                for each in messages
                if is_new_room or stamps[each.id] != self._shown.get(each.id)
            ],
        }
        self._shown_room, self._shown = room, stamps
        return {name: part for name, part in news.items() if part}

    async def _send(self, data: Json) -> None:
        with suppress(ConnectionError):
            await self._connection.send_frame(msgspec.json.encode(data), WSMsgType.TEXT)

    async def _answer(self, envelope: _Envelope) -> None:
        try:
            answer = await self._do(msgspec.json.decode(envelope.request, type=requests.Request))
        except (UserError, msgspec.ValidationError) as error:
            answer = {"problem": str(error)}
        except LookupError:
            answer = {"problem": "That is no longer there."}
        except Unanswered:
            answer = {"problem": "This interaction failed: the bot did not answer."}
        await self._send({**self._news(), "ticket": envelope.ticket, "answer": answer or {}})

    async def _do(self, request: requests.Request) -> Json | None:
        person = self._person
        match request:
            case requests.Send(text, reply_to):
                return await self._say(text.strip(), reply_to)
            case requests.Suggest(text):
                return await self._composer.suggest(text)
            case requests.Click(message_id, custom_id):
                return await self._outcome(person.click(self._seen(message_id), Button(custom_id)))
            case requests.Pick(message_id, custom_id, values):
                message = self._seen(message_id)
                menu = {each.custom_id: each for each in message.menus}[custom_id]
                return await self._outcome(person.pick(message, menu, values))
            case requests.Submit(texts):
                return await self._submit(texts)
        self._arrange(request)
        return None

    def _arrange(self, request: requests.Request) -> None:
        """Carry out a request that the bot is not told of."""
        room, person = self._room, self._person
        match request:
            case requests.Dismiss(message_id):
                room.dismiss(self._seen(message_id))
            case requests.Add(name):
                room.add_person(name)
            case requests.Change(name, locale):
                room.change(person, name, locale)
            case requests.Invite(count):
                room.guests.invite(count, person.locale)
            case requests.SendHome():
                room.guests.send_home()

    async def _say(self, text: str, reply_to: str | None) -> Json | None:
        if text.startswith("/"):
            return await self._outcome(self._composer.send(text))
        if text:
            # If what it answers has been deleted meanwhile, it goes as plain chat.
            public = {str(each.id): each for each in self._room.channel.messages}
            self._person.say(self._room.channel, text, reply_to=public.get(reply_to or ""))
        return None

    async def _submit(self, texts: list[str]) -> Json | None:
        if self._form is None or len(texts) != len(self._form.inputs):
            raise LookupError
        return await self._outcome(self._person.submit(self._form, *texts))

    async def _outcome(self, interaction: Interaction) -> Json | None:
        if form := (await interaction).form:
            self._form = form
            return {"form": drawing.form(self._room.discord, form)}
        return None

    def _seen(self, message_id: str) -> Message:
        return {str(each.id): each for each in self._room.seen_by(self._person)}[message_id]
