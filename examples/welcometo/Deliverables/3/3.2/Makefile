# Makes ./run, which reads one JSON value and prints the game state again, or false.
# The driver is the arbiter on PATH, or else the one built in this checkout.
ARBITER ?= $(if $(shell command -v arbiter),arbiter,node "$(abspath ../../../../../apps/cli/dist/arbiter.cjs)")

.PHONY: run clean

run:
	printf '%s\n' '#!/bin/sh' 'exec $(ARBITER) welcometo game-state' > run
	chmod +x run

clean:
	rm -f run
