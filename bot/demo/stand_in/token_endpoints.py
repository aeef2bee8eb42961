"""The endpoints that take an interaction's token."""

from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.interactions import TOKEN_SECONDS, Form, Interaction, Kind, Response
from bot.demo.stand_in.limits import check_choices, check_form
from bot.demo.stand_in.messages import EPHEMERAL, Message, post
from bot.demo.stand_in.refusals import Code, Refusal
from bot.demo.stand_in.routes import Json, Routes
from bot.demo.stand_in.versions import Version
from bot.demo.stand_in.world import World

routes = Routes()
_FOLLOW_UPS_WITHOUT_THE_BOT = 5
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_MESSAGE = _WEBHOOK + "/messages/{message_id}"


@routes.on("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
def respond(discord: World, body: Json, interaction_id: str, interaction_token: str) -> Json:
    interaction = discord.interactions.get(interaction_token)
    if interaction is None or interaction.id != int(interaction_id):
        raise Refusal(404, Code.UNKNOWN_INTERACTION, violation="no such interaction")
    blame = None if interaction.troubled else f"{interaction!r} answered"
    if interaction.response:
        raise Refusal(400, Code.ALREADY_ANSWERED, violation=blame and f"{blame} twice")
    if interaction.age > interaction.deadline:
        raise Refusal(404, Code.UNKNOWN_INTERACTION, violation=blame and f"{blame} late")
    response = Response(body["type"])
    _apply(interaction, response, body.get("data") or {})
    interaction.record(response)
    return _receipt(interaction)


@routes.on("POST", _WEBHOOK)
def follow_up(discord: World, body: Json, **webhook: str) -> Json:
    interaction = _live_interaction(discord, **webhook)
    placeholder = interaction.message
    if placeholder and placeholder.loading and not placeholder.deleted:
        # It takes the place of "thinking", and so is as public as that was, whatever it asks for.
        placeholder.edit(body)
        return placeholder.payload()
    if interaction.channel.tokens_only and interaction.follow_ups == _FOLLOW_UPS_WITHOUT_THE_BOT:
        raise Refusal(
            400, Code.TOO_MANY_FOLLOW_UPS, violation=f"a sixth follow-up to {interaction!r}"
        )
    interaction.follow_ups += 1
    return _reply(interaction, body).payload()


@routes.on("GET", _MESSAGE)
def get_message(discord: World, _: object, **address: str) -> Json:
    return _message(discord, **address).payload()


@routes.on("PATCH", _MESSAGE)
def edit_message(discord: World, body: Json, **address: str) -> Json:
    message = _message(discord, **address)
    message.channel.before_change()
    message.edit(body)
    return message.payload()


@routes.on("DELETE", _MESSAGE)
def delete_message(discord: World, _: object, **address: str) -> None:
    _message(discord, **address).delete()


def _apply(interaction: Interaction, response: Response, data: Json) -> None:
    if (response is Response.CHOICES) != (interaction.kind is Kind.AUTOCOMPLETE):
        raise Refusal(400, Code.INVALID_BODY, violation="the wrong kind of response")
    if response is Response.CHOICES:
        check_choices(data["choices"])
        interaction.choices = data["choices"]
    elif response is Response.MESSAGE:
        interaction.message = _reply(interaction, data)
    elif response is Response.THINKING:
        interaction.message = _placeholder(interaction, data)
    elif response is Response.FORM:
        if interaction.kind is Kind.SUBMIT:
            raise Refusal(400, Code.INVALID_BODY, violation="a form in answer to a form")
        check_form(data)
        interaction.form = Form(interaction, data["custom_id"], data["title"], data["components"])
    elif interaction.source is None:
        raise Refusal(400, Code.INVALID_BODY, violation="an update, with no message to update")
    else:
        if response is Response.UPDATE:
            if interaction.source.deleted:
                raise Refusal(404, Code.UNKNOWN_MESSAGE)
            interaction.source.edit(data)
        interaction.message = interaction.source


def _reply(interaction: Interaction, body: Json) -> Message:
    owner = _owner(interaction, body)
    message = post(interaction.channel, body, owner=owner, interaction=interaction)
    interaction.replies.append(message)
    return message


def _placeholder(interaction: Interaction, data: Json) -> Message:
    channel, owner = interaction.channel, _owner(interaction, data)
    message = Message(channel, channel.discord.me, Version(), owner=owner, interaction=interaction)
    interaction.replies.append(message)
    return message


def _owner(interaction: Interaction, body: Json) -> Account | None:
    private = (body.get("flags") or 0) & EPHEMERAL or interaction.channel.forces_private
    return interaction.user if private else None


def _receipt(interaction: Interaction) -> Json:
    summary: Json = {"id": str(interaction.id), "type": interaction.kind}
    resource: Json = {"type": interaction.response}
    if message := interaction.message:
        summary["response_message_id"] = str(message.id)
        summary["response_message_loading"] = message.loading
        summary["response_message_ephemeral"] = message.owner is not None
        if interaction.response in (Response.MESSAGE, Response.UPDATE):
            resource["message"] = message.payload()
    return {"interaction": summary, "resource": resource}


def _live_interaction(discord: World, webhook_id: str, webhook_token: str) -> Interaction:
    interaction = discord.interactions.get(webhook_token)
    if interaction is None or not interaction.response or int(webhook_id) != discord.me.id:
        raise Refusal(404, Code.UNKNOWN_WEBHOOK)
    if interaction.age > TOKEN_SECONDS:
        raise Refusal(401, Code.INVALID_WEBHOOK_TOKEN)
    if interaction.channel.deleted:
        raise Refusal(404, Code.UNKNOWN_CHANNEL)
    if interaction.channel.guild and interaction.channel.guild.removed_bot:
        raise Refusal(404, Code.UNKNOWN_WEBHOOK)
    return interaction


def _message(discord: World, message_id: str, **webhook: str) -> Message:
    interaction = _live_interaction(discord, **webhook)
    if message_id == "@original":
        message = interaction.message
    else:
        reachable = filter(None, (interaction.message, *interaction.replies))
        message = next((each for each in reachable if each.id == int(message_id)), None)
    if message is None or message.deleted:
        raise Refusal(404, Code.UNKNOWN_MESSAGE)
    return message
