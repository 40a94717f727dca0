"""Usage: remote_turn.py COMMAND... Plays one turn with a remote player, and prints its move.

Standard input is [game-state, player-state]. The player is started, reads where to connect, and is
sent that turn and then the end of the game.
"""

import json
import socket
import subprocess
import sys

CONNECT_SECONDS = 10
REPLY_SECONDS = 5


def play(connection, game, sheet):
    connection.settimeout(REPLY_SECONDS)
    stream = connection.makefile("rwb")

    def receive(what):
        for line in stream:
            if line.strip():
                return line
        sys.exit(f"the player closed the connection before it sent {what}")

    def send(message):
        stream.write(json.dumps(message).encode() + b"\n")
        stream.flush()

    name = json.loads(receive("its name"))
    send({"game-state": game, "player-state": sheet})
    move = receive("its move")
    send({"game-over": [[name, 0]]})
    if json.loads(receive('"ack"')) != "ack":
        sys.exit('the player did not answer the end of the game with "ack"')
    return move


def main(command):
    game, sheet = json.load(sys.stdin)
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(CONNECT_SECONDS)
        address = {"host": "127.0.0.1", "port": server.getsockname()[1]}
        # Through a shell, which also starts a script that has no #! line.
        shell = ["sh", "-c", '"$@"', "sh", *command]
        player = subprocess.Popen(shell, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        try:
            player.stdin.write(json.dumps(address).encode() + b"\n")
            player.stdin.close()
            connection, _ = server.accept()
            sys.stdout.buffer.write(play(connection, game, sheet))
        except (OSError, ValueError) as error:
            sys.exit(f"the exchange with the player failed: {error}")
        finally:
            player.kill()


if __name__ == "__main__":
    main(sys.argv[1:])
