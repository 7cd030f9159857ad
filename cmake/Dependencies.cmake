# Everything comes from the system; scripts/packages.txt names the Debian packages.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGL OpenGLWidgets LinguistTools Test)
find_package(assimp REQUIRED)
find_package(astcenc REQUIRED)
find_package(draco REQUIRED)
find_package(embree REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenEXR 3 REQUIRED)
find_package(TBB REQUIRED)
find_package(TinyGLTF QUIET)
find_package(ZLIB REQUIRED)

# libdeflate and Debian 12's zstd have no CMake package, and libzip's demands its command-line tools.
find_package(PkgConfig REQUIRED)
pkg_check_modules(Deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)

# Most systems have only stb's headers, which hold its code. That is compiled without this project's checks.
find_path(Stb_INCLUDE_DIR stb_rect_pack.h PATH_SUFFIXES stb REQUIRED)
file(CONFIGURE OUTPUT stb.cpp CONTENT "#include <cstring>\n#include <stb_dxt.h>\n#include <stb_image.h>\n#include <stb_rect_pack.h>\n")
add_library(daub_stb STATIC "${PROJECT_BINARY_DIR}/stb.cpp")
set_target_properties(daub_stb PROPERTIES COMPILE_OPTIONS "" UNITY_BUILD OFF POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(daub_stb PRIVATE STB_DXT_IMPLEMENTATION STB_IMAGE_IMPLEMENTATION STB_RECT_PACK_IMPLEMENTATION STBI_NO_STDIO)
target_include_directories(daub_stb SYSTEM PUBLIC "${Stb_INCLUDE_DIR}")

# Likewise where tinygltf is not a compiled library.
if(NOT TinyGLTF_FOUND)
    find_path(TinyGLTF_INCLUDE_DIR tiny_gltf.h REQUIRED)
    file(CONFIGURE OUTPUT tinygltf.cpp CONTENT "#include <nlohmann/json.hpp>\n#include <tiny_gltf.h>\n")
    add_library(daub_tinygltf STATIC "${PROJECT_BINARY_DIR}/tinygltf.cpp")
    set_target_properties(daub_tinygltf PROPERTIES COMPILE_OPTIONS "" UNITY_BUILD OFF POSITION_INDEPENDENT_CODE ON)
    target_compile_definitions(daub_tinygltf PRIVATE TINYGLTF_IMPLEMENTATION TINYGLTF_NO_INCLUDE_JSON
                                             PUBLIC TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
    target_include_directories(daub_tinygltf SYSTEM PUBLIC "${TinyGLTF_INCLUDE_DIR}")
    target_link_libraries(daub_tinygltf PRIVATE nlohmann_json::nlohmann_json)
    add_library(TinyGLTF::TinyGLTF ALIAS daub_tinygltf)
endif()

# libsquish has no CMake package either, and Debian's pkg-config file for it names folders that do not exist.
find_path(Squish_INCLUDE_DIR squish.h REQUIRED)
find_library(Squish_LIBRARY squish REQUIRED)
add_library(Squish::Squish UNKNOWN IMPORTED)
set_target_properties(Squish::Squish PROPERTIES
    IMPORTED_LOCATION "${Squish_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${Squish_INCLUDE_DIR}")
