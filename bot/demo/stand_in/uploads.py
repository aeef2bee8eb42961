"""Files: how they arrive in a request, and what they become on a message."""

from typing import Any, NamedTuple

from aiohttp import BodyPartReader, web

from bot.demo.stand_in.refusals import Code, Refusal
from bot.demo.stand_in.routes import Json
from bot.demo.stand_in.snowflakes import snowflake

LARGEST = 10 * 2**20

Files = dict[int, tuple[str, bytes]]
"""This holds each file's name and contents, by its number in the request."""


class Attachment(NamedTuple):
    id: int
    filename: str
    description: str | None
    data: bytes

    def payload(self) -> Json:
        url = f"https://cdn.invalid/{self.id}/{self.filename}"
        return {
            "id": str(self.id),
            "filename": self.filename,
            "description": self.description,
            "size": len(self.data),
            "url": url,
            "proxy_url": url,
        }


async def read(request: web.BaseRequest) -> tuple[bytes, Files]:
    """Return the JSON of a request, and its files."""
    if request.content_type != "multipart/form-data":
        return await request.read(), {}
    raw_body, files = b"{}", {}
    async for part in await request.multipart():
        assert isinstance(part, BodyPartReader)
        data = bytes(await part.read())
        if part.name == "payload_json":
            raw_body = data
        elif part.name and part.filename:
            files[int(part.name.removeprefix("files[").removesuffix("]"))] = (part.filename, data)
    return raw_body, files


def with_files(body: Any, files: Files) -> Any:
    """Return the body with the files under "files", beside the rest of the message's fields."""
    if files:
        body.get("data", body)["files"] = files
    return body


def attachments(present: tuple[Attachment, ...], body: Json) -> tuple[Attachment, ...]:
    """Return a message's attachments after a request. A list in the body replaces them all."""
    files = body.get("files", {})
    if "attachments" in body:
        listed = body["attachments"] or ()
    else:
        listed = [{"id": number} for number in (*(each.id for each in present), *files)]
    kept = {each.id: each for each in present}
    return tuple(kept.get(int(entry["id"])) or _uploaded(entry, files) for entry in listed)


def _uploaded(entry: Json, files: Files) -> Attachment:
    if int(entry["id"]) not in files:
        raise Refusal(400, Code.INVALID_BODY, violation="an attachment with no file")
    filename, data = files[int(entry["id"])]
    if len(data) > LARGEST:
        raise Refusal(413, Code.TOO_LARGE, violation="a file over the size limit")
    return Attachment(snowflake(), filename, entry.get("description"), data)
