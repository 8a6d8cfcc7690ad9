# Sourced by the scripts here. It goes to the project's root, and gives them a scratch folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

warnings=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wdouble-promotion -Werror)
strict=(-std=c++17 -Iinclude "${warnings[@]}")
command_line="${0##*/} $*"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
  echo "FAILED: $command_line: $1" >&2
  exit 1
}
