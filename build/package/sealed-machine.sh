#!/bin/sh
# `unshare --mount --net sh sealed-machine.sh LAYERS [COMMAND...]` runs a command on this machine as a lab would have it:
# no network but loopback, and two ordinary users. Whatever it changes in /usr, /etc and /var goes to LAYERS instead,
# and is gone when it ends.
set -eu
layers=$1
shift

mount -t tmpfs layers "$layers"
for folder in usr etc var; do
  mkdir "$layers/$folder" "$layers/$folder.work"
  mount -t overlay overlay -o "lowerdir=/$folder,upperdir=$layers/$folder,workdir=$layers/$folder.work" "/$folder"
done
ip link set lo up
rm -rf /etc/lights-on
for user in lab-user-1 lab-user-2; do useradd --no-create-home --no-log-init $user; done
exec "$@"
