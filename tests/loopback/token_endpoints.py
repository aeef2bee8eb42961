"""The endpoints that take an interaction's token."""

from tests.loopback.interactions import TOKEN_SECONDS, Form, Kind, Response
from tests.loopback.limits import check_form
from tests.loopback.messages import EPHEMERAL, Message, post
from tests.loopback.refusals import Code, Refusal
from tests.loopback.routes import Routes
from tests.loopback.versions import Version

routes = Routes()
_FOLLOW_UPS_WITHOUT_THE_BOT = 5
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_MESSAGE = _WEBHOOK + "/messages/{message_id}"


@routes.on("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
def respond(discord, body, interaction_id, interaction_token):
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
def follow_up(discord, body, **webhook):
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
def get_message(discord, _, **address):
    return _message(discord, **address).payload()


@routes.on("PATCH", _MESSAGE)
def edit_message(discord, body, **address):
    message = _message(discord, **address)
    message.channel.before_change()
    message.edit(body)
    return message.payload()


@routes.on("DELETE", _MESSAGE)
def delete_message(discord, _, **address):
    _message(discord, **address).delete()


def _apply(interaction, response, data):
    if response is Response.MESSAGE:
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


def _reply(interaction, body):
    owner = _owner(interaction, body)
    message = post(interaction.channel, body, owner=owner, interaction=interaction)
    interaction.replies.append(message)
    return message


def _placeholder(interaction, data):
    channel, owner = interaction.channel, _owner(interaction, data)
    message = Message(channel, channel.discord.me, Version(), owner=owner, interaction=interaction)
    interaction.replies.append(message)
    return message


def _owner(interaction, body):
    private = (body.get("flags") or 0) & EPHEMERAL or interaction.channel.forces_private
    return interaction.user if private else None


def _receipt(interaction):
    summary = {"id": str(interaction.id), "type": interaction.kind}
    resource = {"type": interaction.response}
    if message := interaction.message:
        summary["response_message_id"] = str(message.id)
        summary["response_message_loading"] = message.loading
        summary["response_message_ephemeral"] = message.owner is not None
    if interaction.response in (Response.MESSAGE, Response.UPDATE):
        resource["message"] = message.payload()
    return {"interaction": summary, "resource": resource}


def _live_interaction(discord, webhook_id, webhook_token):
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


def _message(discord, message_id, **webhook):
    interaction = _live_interaction(discord, **webhook)
    if message_id == "@original":
        message = interaction.message
    else:
        reachable = filter(None, (interaction.message, *interaction.replies))
        message = next((each for each in reachable if each.id == int(message_id)), None)
    if message is None or message.deleted:
        raise Refusal(404, Code.UNKNOWN_MESSAGE)
    return message
