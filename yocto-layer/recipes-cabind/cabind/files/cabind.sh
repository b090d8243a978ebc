#!/bin/sh
prefix=$(readlink -f "$0")
prefix=${prefix%/*/*}
export CABIND_MODELS="${CABIND_MODELS:-$prefix/share/cabind/models}"
exec node "$prefix/@LIB@/cabind/bin/cabind.js" "$@"
