# Sourced by the other scripts. `need PACKAGE...` installs the Debian packages that are missing.

need() {
  local missing=() package sudo=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing ${missing[*]}"
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# `need_conda NAME SPEC...` makes the conda-forge environment build/NAME, if it is not there.
need_conda() {
  [ -d "build/$1" ] && return 0
  echo "Installing ${*:2} into build/$1"
  micromamba create -q -y -p "$PWD/build/$1" --override-channels -c conda-forge "${@:2}"
}

jobs=$(getconf _NPROCESSORS_ONLN)
