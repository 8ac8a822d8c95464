#!/bin/sh
# Usage: setup.sh build|package|test|long|browsers.
# Installs what that job lacks, or prints the line that would.
set -eu
cd "$(dirname "$0")/.."

case "$1" in
  build | package) tests=false ;;
  *) tests=true ;;
esac
apt_packages=""
brew_packages=""

has() { command -v "$1" >/dev/null 2>&1; }
apt_offers() { apt-cache policy "$1" 2>/dev/null | grep -q ': [0-9]'; }
has_font() { has fc-list && [ -n "$(fc-list "$1")" ]; }
has_node() { has node && has npm; }
# The range of package.json's "engines", which is Vite's.
node_fits() {
  IFS=. read -r major minor _ <<VERSION
${1#v}
VERSION
  case "$major" in
    20) [ "$minor" -ge 19 ] ;;
    22) [ "$minor" -ge 12 ] ;;
    *) [ "$major" -gt 22 ] ;;
  esac
}
has_sanitizers() {
  has clang && echo 'int main(void) { return 0; }' |
    clang -fsanitize=address,undefined -x c - -o build/sanitizer-probe 2>/dev/null
}
has_chromium() {
  [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome ||
    [ -d "/Applications/Google Chrome.app" ]
}
# Debian has this lighter build, which keeps the tests short; elsewhere the browser itself serves.
has_quick_chromium() {
  [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || ! grep -qx ID=debian /etc/os-release
}

# want APT_PACKAGES BREW_PACKAGES CHECK...
want() {
  apt="$1" brew="$2"
  shift 2
  if ! "$@" >/dev/null 2>&1; then
    apt_packages="$apt_packages $apt"
    brew_packages="$brew_packages${brew:+ $brew}"
  fi
}

# Where apt does not offer this version, the tests say that they skipped these two.
want_linters() {
  for linter in clang-format clang-tidy; do
    if ! scripts/find-linter.sh $linter >/dev/null 2>&1 && apt_offers $linter-14; then
      want $linter-14 "" false
    fi
  done
}

give_up() {
  printf 'Some tools are missing. To install them, run:\n  %s\n' "$1" >&2
  exit 1
}

install_wanted() {
  [ -n "$apt_packages" ] || return 0
  if has apt-get; then
    line="apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends$apt_packages"
    if [ "$(id -u)" = 0 ]; then
      sh -c "$line"
    elif has sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }; then
      sudo sh -c "$line" || give_up "sudo sh -c '$line'"
    else
      give_up "sudo sh -c '$line'"
    fi
  elif has brew; then
    # shellcheck disable=SC2086
    [ -z "$brew_packages" ] || brew install $brew_packages
  else
    give_up "your package manager's install command for:$apt_packages"
  fi
  apt_packages="" brew_packages=""
}

check_node() {
  node_fits "$(node --version)" && return
  echo "Node.js $(node --version) cannot build this. It needs 20.19 or a later 20, or 22.12 or later." >&2
  give_up "nvm install --lts    (or get it from https://nodejs.org/)"
}

# A Node.js that will not do is named before anything is installed.
if has node; then check_node; fi
mkdir -p build
want cmake cmake has cmake
want ninja-build ninja has ninja
want clang llvm has clang
want llvm llvm has llvm-ar
want lld "llvm lld" has wasm-ld
want "nodejs npm" node has_node
if [ "$1" != build ] && has dpkg; then
  want file "" has file
fi
if $tests; then
  want_linters
  want libclang-rt-dev llvm has_sanitizers
  want pkg-config pkgconf has pkg-config
  want libcmocka-dev cmocka pkg-config --exists cmocka
  want zsh "" has zsh
  want fish fish has fish
  want man-db "" has man
  want chromium google-chrome has_chromium
  want chromium-headless-shell "" has_quick_chromium
  # The layout tests measure real Korean and Ukrainian text.
  want "fontconfig fonts-noto-cjk" "" has_font ":lang=ko"
  want "fontconfig fonts-noto-core" "" has_font "Noto Sans"
  want "fontconfig fonts-noto-color-emoji" "" has_font ":color=true"
fi
if [ "$1" = long ] && has dpkg; then
  want lintian "" has lintian
fi
if [ "$1" = browsers ]; then
  want firefox-esr firefox has firefox-esr
  want webkit2gtk-driver "" has WebKitWebDriver
  want "xvfb xauth" "" has xvfb-run
fi
install_wanted
# On a new machine, apt learns what it offers only during the first install.
if $tests; then
  want_linters
  install_wanted
fi
check_node
