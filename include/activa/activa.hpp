// activa: neural-network activation functions and their derivatives.
// This is everything but threads.hpp, which a program must ask for.
#pragma once

#include "catalog.hpp"
#include "find.hpp"
#include "logsumexp.hpp"
#include "maxout.hpp"
#include "prelu.hpp"
#include "quantized.hpp"
#include "softmax.hpp"
#include "version.hpp"
