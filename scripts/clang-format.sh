#!/bin/sh
# Runs the clang-format that the C is laid out by, since other versions break lines differently.
# Without it, says so and exits with 77, the usual status of a skipped check.
version=14
for program in "clang-format-$version" clang-format; do
  case "$("$program" --version 2>/dev/null)" in
    *"version $version."*) exec "$program" "$@" ;;
  esac
done
echo "the C is laid out by clang-format $version, which is not installed" >&2
exit 77
