#!/usr/bin/env bash
# Draws docs/images/gallery.png from the library's own output.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/need.sh
command -v gnuplot >/dev/null || need gnuplot-nox fonts-dejavu-core

mkdir -p build/plots
"${CXX:-c++}" $cxx_standard -O2 -Iinclude tools/plots/curves.cpp -o build/plots/curves
build/plots/curves >build/plots/curves.dat
gnuplot -c tools/plots/gallery.gp build/plots/curves.dat docs/images/gallery.png
