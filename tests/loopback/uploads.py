"""Files: how they arrive in a request, and what they become on a message."""

from typing import NamedTuple

from tests.loopback.refusals import Code, Refusal
from tests.loopback.snowflakes import snowflake

LARGEST = 10 * 2**20


class Attachment(NamedTuple):
    id: int
    filename: str
    description: str | None
    data: bytes

    def payload(self):
        url = f"https://cdn.invalid/{self.id}/{self.filename}"
        return {
            "id": str(self.id),
            "filename": self.filename,
            "description": self.description,
            "size": len(self.data),
            "url": url,
            "proxy_url": url,
        }


async def read(request):
    """The JSON of a request, and its files as (name, bytes) by their numbers."""
    if request.content_type != "multipart/form-data":
        return await request.read(), {}
    raw_body, files = b"{}", {}
    async for part in await request.multipart():
        data = bytes(await part.read())
        if part.name == "payload_json":
            raw_body = data
        else:
            files[int(part.name.removeprefix("files[").removesuffix("]"))] = (part.filename, data)
    return raw_body, files


def with_files(body, files):
    """The body with the files under "files", beside the rest of the message's fields."""
    if files:
        body.get("data", body)["files"] = files
    return body


def attachments(present, body):
    """A message's attachments after a request. A list, if one is given, is the whole of them."""
    files = body.get("files", {})
    if "attachments" in body:
        listed = body["attachments"] or ()
    else:
        listed = [{"id": number} for number in (*(each.id for each in present), *files)]
    kept = {each.id: each for each in present}
    return tuple(kept.get(int(entry["id"])) or _uploaded(entry, files) for entry in listed)


def _uploaded(entry, files):
    if int(entry["id"]) not in files:
        raise Refusal(400, Code.INVALID_BODY, violation="an attachment with no file")
    filename, data = files[int(entry["id"])]
    if len(data) > LARGEST:
        raise Refusal(413, Code.TOO_LARGE, violation="a file over the size limit")
    return Attachment(snowflake(), filename, entry.get("description"), data)
