# gnuplot -c speed.gp DATA IMAGE
set terminal pngcairo size 1100,460 font "DejaVu Sans,11" noenhanced
set output ARG2
set datafile separator tab
set title "Speed relative to the fastest peer (2,048 floats, AVX-512, one thread)"
set style data histograms
set style histogram clustered gap 1
set style fill solid noborder
set border 3
set xtics rotate by 35 right nomirror scale 0
set logscale y 2
set yrange [0.7:16]
set ytics ("1x" 1, "2x" 2, "4x" 4, "8x" 8, "16x" 16) nomirror
set grid ytics
set key top left reverse Left
plot ARG1 using 2:xtic(1) title "default tier" lc "#1f6fb2", \
     "" using 3 title "fast tier" lc "#e8913a", \
     1 with lines title "fastest peer" lc "black" lw 2
