"""Who a person or a bot is. What a person can do is in `users`."""

from dataclasses import dataclass

from bot.demo.stand_in.permissions import Permission
from bot.demo.stand_in.routes import Json


@dataclass(eq=False, kw_only=True)
class Account:
    id: int
    name: str
    username: str
    bot: bool
    permissions: Permission
    locale: str
    has_app: bool
    """Whether they have installed the app on their own account."""

    def __repr__(self) -> str:
        return f"<User {self.name}>"

    @property
    def mention(self) -> str:
        return f"<@{self.id}>"

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "username": self.username,
            "global_name": None if self.bot else self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }
