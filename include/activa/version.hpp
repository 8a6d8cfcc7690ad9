// The version. CMakeLists.txt reads it from here.
#pragma once

#define ACTIVA_VERSION_MAJOR 0
#define ACTIVA_VERSION_MINOR 1
#define ACTIVA_VERSION_PATCH 1
