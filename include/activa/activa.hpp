// activa: neural-network activation functions and their derivatives.
// This is everything but threads.hpp, which a program must ask for.
#pragma once

#if defined(ACTIVA_ABORTS_ON_MISUSE)
#error "activa: include activa.hpp before the activa.h that has ACTIVA_IMPLEMENTATION"
#endif

#include "binary_cross_entropy.hpp"
#include "catalog.hpp"
#include "clamped_swiglu.hpp"
#include "cross_entropy.hpp"
#include "find.hpp"
#include "fuse.hpp"
#include "logsumexp.hpp"
#include "maxout.hpp"
#include "online_softmax.hpp"
#include "prelu.hpp"
#include "quantized.hpp"
#include "soft_cross_entropy.hpp"
#include "softmax.hpp"
#include "version.hpp"
