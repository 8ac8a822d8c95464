#!/bin/sh
# Installs the npm packages, unless those in place fit the lock file and this Node.js.
set -eu
cd "$(dirname "$0")/.."

# Some packages hold binaries for one system and processor, or only install on some versions of Node.js.
stamp="$(cksum <package-lock.json) $(node -p '[process.version, process.platform, process.arch].join(" ")')"
if [ "$(cat node_modules/.installed-from 2>/dev/null)" != "$stamp" ]; then
  npm ci --ignore-scripts --no-audit --no-fund
  echo "$stamp" >node_modules/.installed-from
fi
