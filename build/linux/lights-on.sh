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
case $first_word in solve | autoplay | machines | serve | check | grade | class | hand-in) wants_window=no ;; esac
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

# Chromium reads the path of its own helpers by the locale, and over ssh or from cron that may know no accents.
case $folder in *[!\ -~]*) [ "$(locale charmap 2>/dev/null)" = UTF-8 ] || export LC_ALL=C.UTF-8 ;; esac

# Below level 3, Chromium fills standard error with harmless complaints about D-Bus and graphics.
set -- "$folder/lights-on-bin" --log-level=3 "$@"
if [ "$first_word" != self-test ] || [ $wants_window = no ]; then exec "$@"; fi

# A display that cannot be opened makes Chromium crash without a word, so the self-test stays to say one.
"$@"
status=$?
[ $status -gt 128 ] || exit $status
echo "FAIL  window  It crashed, as it does if the display ${DISPLAY:-${WAYLAND_DISPLAY-}} is not this user's. Run it at their desktop, or with DISPLAY and WAYLAND_DISPLAY unset."
exit 1
