// Hides the compiler's identity, so that the library takes the plain path that Microsoft's compiler
// gets. The standard library goes first, since it needs to know.
#pragma once

#include <bits/stdc++.h>

#undef __GNUC__
#undef __clang__
