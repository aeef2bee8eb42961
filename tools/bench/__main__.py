"""python -m tools.bench BENCHMARK"""

import argparse
import asyncio
import gc

from tools.bench import (
    capacity,
    chatter,
    clicks,
    deletion,
    endurance,
    evening,
    friday,
    in_view,
    load,
    memory,
    midnight,
    neighbour,
    overload,
    records,
    requests,
    rounds,
    slow_disk,
    stored,
    upgrade,
    waiting,
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench")
    commands = parser.add_subparsers(required=True)
    of_play = (clicks, capacity, overload, load, requests, rounds, chatter, slow_disk)
    on_virtual_time = (evening, in_view)
    at_scale = (records, neighbour, deletion, upgrade, midnight, friday, waiting)
    for module in (*of_play, *on_virtual_time, memory, endurance, stored, *at_scale):
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.set_defaults(run=module.run)
        for option, default in module.run.__kwdefaults__.items():
            is_list = isinstance(default, tuple)
            command.add_argument(
                f"--{option}",
                type=type(default[0] if is_list else default),
                nargs="+" if is_list else None,
                default=default,
                help="(%(default)s)",
            )
    options = vars(parser.parse_args())
    gc.disable()  # a collection in this process would be timed as the bot's delay
    asyncio.run(options.pop("run")(**options))


if __name__ == "__main__":
    main()
