#!/bin/sh
# Usage: find-linter.sh clang-format|clang-tidy. Prints the command for the version that the C is
# written for. Each version breaks lines differently and finds other things, so no other will do.
version=14
for program in "$1-$version" "$1"; do
  case "$("$program" --version 2>/dev/null)" in
    *"version $version."*) echo "$program" && exit ;;
  esac
done
echo "the C is written for $1 $version, which is not installed" >&2
exit 1
