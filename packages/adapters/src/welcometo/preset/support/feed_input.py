"""Usage: feed_input.py STYLE COMMAND... Runs a command on our input, given plain, dribbled or padded.

Dribbled input comes a byte at a time, at a millisecond a byte. Padded input has 5,001 spaces before
and after each bracket and comma of its outermost list, as the course's has.
"""

import fcntl
import json
import os
import sys
import termios
import time

PADDING = " " * 5001
SECONDS_A_BYTE = 0.001
# A long or indented input must not use up the program's time.
MOST_SECONDS = 2


def padded(data):
    items = [json.dumps(item, separators=(",", ":")) for item in json.loads(data)]
    return f"{PADDING}[{PADDING}{(',' + PADDING).join(items)}]{PADDING}".encode()


def wait_until_read(pipe):
    program = os.getppid()
    while any(fcntl.ioctl(pipe, termios.FIONREAD, bytes(4))) and os.getppid() == program:
        time.sleep(0.005)


def dribble(pipe, data):
    # However slowly the program starts, its first read gets one byte.
    pipe.write(data[:1])
    wait_until_read(pipe)
    pace = min(SECONDS_A_BYTE, MOST_SECONDS / max(1, len(data)))
    start = time.monotonic()
    for index in range(1, len(data)):
        # By the clock, so that a busy machine does not stretch the whole.
        time.sleep(max(0, start + index * pace - time.monotonic()))
        pipe.write(data[index : index + 1])


def feed(style, data):
    """Makes standard input a pipe, to which a child writes the data."""
    reading, writing = os.pipe()
    if os.fork() == 0:
        try:
            for unused in (reading, 1, 2):
                os.close(unused)
            pipe = os.fdopen(writing, "wb", buffering=0)
            if style == "dribbled":
                dribble(pipe, data)
            else:
                pipe.write(data)
        finally:
            os._exit(0)  # A program need not read all of its input.
    os.close(writing)
    os.dup2(reading, 0)


def main(style, *command):
    if style != "plain":
        data = sys.stdin.buffer.read()
        feed(style, padded(data) if style == "padded" else data)
    # Through a shell, which also starts a script that has no #! line.
    os.execvp("sh", ["sh", "-c", 'exec "$@"', "sh", *command])


if __name__ == "__main__":
    main(*sys.argv[1:])
