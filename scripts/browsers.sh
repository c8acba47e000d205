# shellcheck shell=bash
# Finds or installs the browsers and their drivers. A missing one is a failure, never a skip.

GECKODRIVER_VERSION=0.37.1

# Prints the full path of the first of these programs that exists.
first_program() {
  local name
  for name in "$@"; do
    command -v "$name" && return
  done
  return 1
}

find_chromium() {
  first_program chromium chromium-browser google-chrome \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

find_firefox() {
  first_program firefox-esr firefox "/Applications/Firefox.app/Contents/MacOS/firefox"
}

# need_browser VARIABLE FINDER PACKAGE: leaves the browser's full path in VARIABLE.
need_browser() {
  local path=${!1:-}
  if [ -n "$path" ]; then
    path=$(first_program "$path") || fail "$1 is ${!1}, which is not a program."
  else
    path=$("$2") || { from_apt "$3" && path=$("$2"); } ||
      fail "Cannot install $3. Install it yourself, and set $1 to its path if it is not on PATH."
  fi
  export "$1=$path"
}

need_chromium() { need_browser GUESSWORK_CHROMIUM find_chromium chromium; }

need_firefox() { need_browser GUESSWORK_FIREFOX find_firefox firefox-esr; }

need_drivers() {
  has chromedriver || from_apt chromium-driver ||
    fail "Cannot install chromedriver. Put the one that matches your Chromium or Chrome on PATH."
  has geckodriver || from_conda "geckodriver=$GECKODRIVER_VERSION" || from_cargo geckodriver "$GECKODRIVER_VERSION" ||
    fail "Cannot install geckodriver $GECKODRIVER_VERSION; cargo's reason is above."
}

# Without one, Korean is drawn as boxes of another width, and tests of the layout mean nothing.
need_korean_font() {
  [ "$(uname)" != Linux ] || [ -n "$(fc-list :lang=ko 2>/dev/null)" ] || from_apt fontconfig fonts-noto-cjk ||
    fail "Cannot install a Korean font. Install one yourself, such as fonts-noto-cjk."
}
