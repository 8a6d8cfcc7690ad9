// The version. CMakeLists.txt reads it from here.
#pragma once

#define ACTIVA_VERSION_MAJOR 0
#define ACTIVA_VERSION_MINOR 2
#define ACTIVA_VERSION_PATCH 0
