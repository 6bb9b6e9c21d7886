#!/bin/sh
# `lights-on` on macOS. Link to it from a folder on the PATH.
resources=$(dirname "$(readlink -f "$0")")
exec "$resources/../MacOS/Lights On" --log-level=3 "$@"
