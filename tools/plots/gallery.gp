# gnuplot -c gallery.gp DATA IMAGE
set terminal pngcairo size 1320,1060 font "DejaVu Sans,10" noenhanced
set output ARG2
names = system("awk '/ value derivative/ {print $1}' ".ARG1." | xargs")
set multiplot layout (words(names) + 5) / 6, 6 title "Each function (blue) and its derivative (orange)" font ",13"
unset key
set border 3 lc "#888888"
set tics nomirror font ",8"
set zeroaxis lt 1 lc "#cccccc"
set xrange [-7:7]
set xtics 3
do for [i = 1:words(names)] {
  stats [*:*] [*:*] ARG1 index i - 1 using 2 nooutput
  reach = STATS_max > 6 ? 4 : STATS_max
  set yrange [(STATS_min < -3 ? -3 : STATS_min < 0 ? STATS_min : 0) - 0.3 : (reach > 1 ? reach : 1) + 0.3]
  set ytics 1
  set title word(names, i) font ",11" offset 0, -0.6
  plot ARG1 index i - 1 using 1:3 with lines lw 2 lc "#e8913a", \
       "" index i - 1 using 1:2 with lines lw 2 lc "#1f6fb2"
}
unset multiplot
