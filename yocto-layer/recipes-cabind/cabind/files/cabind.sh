#!/bin/sh
prefix=${0%/*}/..
export CABIND_MODELS="${CABIND_MODELS:-$prefix/share/cabind/models}"
exec node "$prefix/@LIB@/cabind/bin/cabind.js" "$@"
