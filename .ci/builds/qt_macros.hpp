// The lower-case macros that <QObject> leaves defined. Each is made an error wherever it is used,
// since an empty macro can also change a program's meaning in silence.
#pragma once

#include <bits/stdc++.h>  // which is not under test

#pragma GCC poison slots signals emit foreach forever
