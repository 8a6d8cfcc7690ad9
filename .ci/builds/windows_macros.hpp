// <windows.h> as it is with Microsoft's compiler. MinGW's C++ library cannot itself be read with
// min and max defined, so it goes first.
#pragma once

#include <bits/stdc++.h>
#undef NOMINMAX
#include <windows.h>

// What Microsoft's defines, and MinGW's does not for C++.
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define small char
