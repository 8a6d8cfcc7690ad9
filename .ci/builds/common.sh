# Sourced by the scripts here. It goes to the project's root, and gives them a scratch folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

source tools/toolchain.sh

strict=("$cxx_standard" -Iinclude "${warnings[@]}" -Werror)
command_line="${0##*/} $*"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
  echo "FAILED: $command_line: $1" >&2
  exit 1
}
