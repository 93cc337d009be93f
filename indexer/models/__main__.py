"""The program of every child: python -m indexer.models MODULE ARGUMENTS calls that module's `main`."""

import importlib
import os
import pickle
import sys

# Whatever a library prints from now on goes to the log, and not among the replies.
replies = os.fdopen(os.dup(1), "wb")
os.dup2(2, 1)


def reply(value: object) -> None:
    pickle.dump(value, replies)
    replies.flush()


importlib.import_module(f"{__package__}.{sys.argv[1]}").main(reply, *sys.argv[2:])
