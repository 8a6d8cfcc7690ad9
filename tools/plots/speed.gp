# gnuplot -c speed.gp FOLDER IMAGE, where report.py has left steps.tsv in FOLDER.
set terminal pngcairo size 1100,480 font "DejaVu Sans,11" noenhanced
set output ARG2
set datafile separator tab
set title "Speed on the steps of real models, relative to the fastest peer (default tier, one thread)"
set style fill solid noborder
set border 3
set xrange [0:*]
set yrange [*:*] reverse
set offsets 0, 0.1, 0.4, 0.4
set format x "%gx"
set xtics 0.5 nomirror
set ytics nomirror scale 0
set grid xtics
set key below
set arrow from 1, graph 0 to 1, graph 1 nohead lw 2 front

data = ARG1 . "/steps.tsv"
plot data using 3:0:(0):3:($0 - 0.35):0:ytic(1) with boxxyerror title "AVX-512" lc "#1f6fb2", \
     "" using 2:0:(0):2:0:($0 + 0.35) with boxxyerror title "AVX2" lc "#e8913a"
