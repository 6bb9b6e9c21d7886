#!/bin/sh
# Starts Lights On. Chromium reads its switches before any of the app's code runs, so they are chosen here.
folder=$(dirname "$(readlink -f "$0")")

wants_window=yes
sandboxed=yes
first_word=
for argument; do
  case $argument in
  -h | --help | -V | --version) wants_window=no ;;
  --no-sandbox) sandboxed=no ;;
  --disable-* | --enable-* | --log-level=*) ;;
  *) first_word=${first_word:-$argument} ;;
  esac
done
case $first_word in solve | autoplay | machines | serve | check | grade) wants_window=no ;; esac
# This command opens a window only where it can.
if [ "$first_word" = self-test ] && [ -z "${DISPLAY-}${WAYLAND_DISPLAY-}" ]; then wants_window=no; fi

if [ $wants_window = no ]; then
  set -- --ozone-platform=headless --disable-gpu "$@"
elif [ -z "${DISPLAY-}${WAYLAND_DISPLAY-}" ]; then
  echo 'lights-on: There is no display to open the window on. --help lists the commands that need none.' >&2
  exit 1
fi

if [ "$(id -u)" = 0 ]; then
  # Chromium refuses to sandbox root, and will not start until told so.
  set -- --no-sandbox "$@"
elif [ $sandboxed = yes ] && [ ! -u "$folder/chrome-sandbox" ] && ! unshare --user --map-root-user true 2>/dev/null; then
  # The sandbox needs a helper that runs as root, or user namespaces, which Ubuntu 24.04 withholds.
  advice="This system does not let a portable program start Chromium's sandbox. Install the .deb, or, to run only code that you trust, add --no-sandbox."
  echo "lights-on: $advice" >&2
  [ $wants_window = no ] || [ -t 2 ] || notify-send 'Lights On' "$advice" 2>/dev/null
  exit 1
fi

# Below level 3, Chromium fills standard error with harmless complaints about D-Bus and graphics.
exec "$folder/lights-on-bin" --log-level=3 "$@"
