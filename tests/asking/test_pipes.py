import io
import os

from ui.cli.commands.ask import _lines


class WindowsPipe(io.BufferedReader):
    def seekable(self):
        return True


def test_a_batch_does_not_wait_for_more_on_a_pipe_that_claims_to_be_seekable():
    reading, writing = os.pipe()
    os.set_blocking(reading, False)  # so that a wrong read shows by what it takes, and does not hang
    with WindowsPipe(io.FileIO(reading)) as pipe, io.FileIO(writing, "w") as bot:
        bot.write(b'{"q": "first"}\n{"q": "second"}\n')
        assert next(_lines(pipe)) == '{"q": "first"}'
        assert pipe.readline() == b'{"q": "second"}\n'
