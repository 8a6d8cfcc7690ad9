"""Calls the C interface from Python: ctypes_test.py SHARED_LIBRARY"""

import ctypes
import math
import sys

activa = ctypes.CDLL(sys.argv[1])
floats = ctypes.POINTER(ctypes.c_float)
activa.activa_gelu.argtypes = [floats, floats, ctypes.c_size_t]
activa.activa_error_message.restype = ctypes.c_char_p

inputs = [-6, -1, 0, 0.5, 3]
x = (ctypes.c_float * len(inputs))(*inputs)
assert activa.activa_gelu(x, x, len(x)) == 0
for value, result in zip(inputs, x, strict=True):
    assert math.isclose(result, value * math.erfc(-value / math.sqrt(2)) / 2, rel_tol=5e-7)

error = activa.activa_gelu(x, None, len(x))
assert b"null" in activa.activa_error_message(error)
