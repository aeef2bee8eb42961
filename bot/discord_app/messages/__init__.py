"""Every message that the bot writes, and every request that it makes to write one."""
