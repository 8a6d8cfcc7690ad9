# Sourced by the other scripts, to get the programs and libraries that they use.
source tools/toolchain.sh

# Nothing is installed unasked, except by root.
may_install() {
  [ "$(id -u)" = 0 ] && return 0
  [ -t 0 ] && [ -t 2 ] && command -v sudo >/dev/null || return 1
  local answer
  read -r -p "Install $* with sudo apt-get? [y/N] " answer && [[ $answer == [yY]* ]]
}

# `need PACKAGE...` installs the Debian packages that are missing, if it may. Otherwise it names
# them and goes on, since they may be there by another route.
need() {
  local missing=() package apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This uses what Debian calls: $*" >&2
    return 0
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *'ok installed'* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if ! may_install "${missing[@]}"; then
    echo "Going on without ${missing[*]}" >&2
    return 0
  fi
  echo "Installing ${missing[*]}"
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# `need_conda NAME SPEC...` makes the conda-forge environment build/NAME, if it is not there.
need_conda() {
  [ -d "build/$1" ] && return 0
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, to put conda-forge's ${*:2} into build/$1" >&2
    return 1
  fi
  echo "Installing ${*:2} into build/$1"
  micromamba create -q -y -p "$PWD/build/$1" --override-channels -c conda-forge "${@:2}"
}

# GCC's libraries for AArch64, where tools/targets/aarch64.cfg looks for them.
need_aarch64() {
  need_conda aarch64-libraries lib{stdcxx,gcc}-devel_linux-aarch64=16 sysroot_linux-aarch64
  ln -sfnr build/aarch64-libraries/lib/gcc/aarch64-conda-linux-gnu/{16.*,16}
}

jobs=$(getconf _NPROCESSORS_ONLN)

# Runs each argument as a command, on all cores.
in_parallel() { printf '%s\0' "$@" | xargs -0 -P "$jobs" -n 1 bash -c; }
