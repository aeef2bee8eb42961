"""`gamenight demo`: the real bot in a browser, with no token."""

import threading
import webbrowser

from bot.demo import serve


def run(port: int = 0, browser: bool = True) -> None:
    def announce(address: str) -> None:
        print(
            f"Game Night's demo is at {address}",
            "It is a local imitation of Discord, and keeps nothing. Ctrl-C stops it.",
            sep="\n",
            flush=True,
        )
        if browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve.run(port, announce)
