# gnuplot -c speed.gp FOLDER IMAGE, where report.py has left a file in FOLDER for each panel.
set terminal pngcairo size 1400,540 font "DejaVu Sans,11" noenhanced
set output ARG2
set datafile separator tab
set style data histograms
set style histogram clustered gap 1
set style fill solid noborder
set border 3
set bmargin 7
set xtics rotate by 45 right nomirror scale 0
set logscale y 2
set yrange [0.4:17]
set ytics ("0.5x" 0.5, "1x" 1, "2x" 2, "4x" 4, "8x" 8, "16x" 16) nomirror
set grid ytics
set key top left reverse Left

set multiplot layout 1,2 title "Speed relative to the fastest peer (2,048 floats, one thread)"
do for [isa in "avx2 avx512"] {
  data = ARG1 . "/" . isa . ".tsv"
  # The file's first line is the title.
  set title system("sed -n '1s/^# //p' '" . data . "'")
  plot data using 2:xtic(1) title "default tier" lc "#1f6fb2", \
       "" using 3 title "fast tier" lc "#e8913a", \
       1 with lines title "fastest peer" lc "black" lw 2
}
unset multiplot
