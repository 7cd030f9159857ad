# Builds what Daub needs of each library for Windows, into CMAKE_INSTALL_PREFIX. scripts/package-windows runs this.
# Qt, whose licence asks for it, and TBB are DLLs. The rest is linked into the programs.
cmake_minimum_required(VERSION 3.24)
project(DaubWindowsLibraries LANGUAGES C CXX)
include(ExternalProject)

# Each archive is unpacked once, into sources/NAME, and its licences are installed.
set(sources "${PROJECT_BINARY_DIR}/sources")
file(STRINGS sources.txt rows REGEX "^[0-9a-f]")
foreach(row IN LISTS rows)
    string(REGEX MATCH "^([^ ]+) ([^/]+/([^/]+)/(.+))$" row "${row}")
    set(name ${CMAKE_MATCH_3})
    if(NOT EXISTS "${sources}/${name}")
        set(archive "${PROJECT_BINARY_DIR}/archives/${CMAKE_MATCH_4}")
        file(DOWNLOAD "${DEBIAN_MIRROR}/pool/main/${CMAKE_MATCH_2}" "${archive}")
        file(SHA256 "${archive}" hash)
        if(NOT hash STREQUAL CMAKE_MATCH_1)
            message(FATAL_ERROR "${CMAKE_MATCH_2} could not be fetched from ${DEBIAN_MIRROR}, or has another hash")
        endif()
        file(REMOVE_RECURSE "${sources}/unpacking")
        file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${sources}/unpacking")
        file(GLOB top "${sources}/unpacking/*")
        if(NOT IS_DIRECTORY "${top}")
            set(top "${sources}/unpacking")
        endif()
        file(RENAME "${top}" "${sources}/${name}")
    endif()
    file(GLOB licences LIST_DIRECTORIES false "${sources}/${name}/LICENSE*" "${sources}/${name}/[Cc][Oo][Pp][Yy]*"
         "${sources}/${name}/LICENSES/*")
    install(FILES ${licences} DESTINATION licences/${name})
endforeach()
foreach(part qt6-base/src/3rdparty qt6-imageformats/src/3rdparty assimp/contrib)
    file(GLOB licences RELATIVE "${sources}" "${sources}/${part}/*/LICEN[CS]E*" "${sources}/${part}/*/COPY*")
    foreach(licence IN LISTS licences)
        cmake_path(GET licence PARENT_PATH folder)
        install(FILES "${sources}/${licence}" DESTINATION licences/${folder})
    endforeach()
endforeach()

# A library that is built by its own CMake project, after those in AFTER.
function(library name)
    cmake_parse_arguments(arg "" "FOLDER" "AFTER;OPTIONS" ${ARGN})
    list(TRANSFORM arg_OPTIONS PREPEND -D)
    ExternalProject_Add(${name} SOURCE_DIR "${sources}/${name}/${arg_FOLDER}" DEPENDS ${arg_AFTER} USES_TERMINAL_BUILD ON
        CMAKE_ARGS --toolchain "${CMAKE_TOOLCHAIN_FILE}" --no-warn-unused-cli -Wno-dev --log-level=WARNING
                   "-DCMAKE_INSTALL_PREFIX=${CMAKE_INSTALL_PREFIX}" -DCMAKE_INSTALL_MESSAGE=NEVER -DCMAKE_BUILD_TYPE=Release
                   -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF ${arg_OPTIONS})
endfunction()

# A library whose own project builds far more than Daub needs, or installs no package. It becomes `name`::`name`.
function(plain_library name)
    add_library(${name} ${ARGN})
    install(TARGETS ${name} EXPORT ${name} INCLUDES DESTINATION include)
    install(EXPORT ${name} NAMESPACE ${name}:: FILE ${name}Config.cmake DESTINATION lib/cmake/${name})
endfunction()

function(patch file old new)
    file(READ "${sources}/${file}" text)
    string(REPLACE "${old}" "${new}" patched "${text}")
    if(NOT patched STREQUAL text)
        file(WRITE "${sources}/${file}" "${patched}")
    endif()
endfunction()

# Debian's archive of Qt leaves out the headers of the pen interface. Wine has its own.
foreach(header wintab.h pktdef.h)
    file(READ /usr/include/wine/wine/windows/${header} text)
    string(REGEX REPLACE "DECL_WINELIB_TYPE_AW\\(([A-Z]+)\\)" "typedef \\1W \\1;" text "${text}")
    file(CONFIGURE OUTPUT "${sources}/qt6-base/src/3rdparty/wintab/${header}" CONTENT "#define API WINAPI\n${text}" @ONLY)
endforeach()
# Without Direct2D, Qt 6.4 names a font database that it does not build.
patch(qt6-base/src/plugins/platforms/windows/qwindowsintegration.cpp "#if QT_CONFIG(directwrite3)" "#if 0")
# MinGW frees a thread's variables before it runs their destructors, so a thread that used a regular expression would
# crash as it ends. This variable is therefore never destroyed.
set(jit_stack "std::unique_ptr<pcre2_jit_stack_16, PcreJitStackFree>")
patch(qt6-base/src/corelib/text/qregularexpression.cpp "${jit_stack} jitStacks" "auto &jitStacks = *new ${jit_stack}")
set(qt_options BUILD_SHARED_LIBS=ON QT_BUILD_EXAMPLES=OFF QT_BUILD_TESTS=OFF FEATURE_optimize_size=ON FEATURE_pkg_config=OFF)
foreach(feature network sql dbus concurrent xml printsupport vulkan freetype system_zlib androiddeployqt windeployqt qmake
        textmarkdownreader textmarkdownwriter textodfwriter pdf mdiarea wizard style_windowsvista direct2d)
    list(APPEND qt_options FEATURE_${feature}=OFF)
endforeach()
library(qt6-base OPTIONS ${qt_options} INPUT_opengl=desktop)
library(qt6-imageformats AFTER qt6-base OPTIONS BUILD_SHARED_LIBS=ON)

# Debian's archive of Assimp leaves out what other packages have.
file(COPY /usr/include/utf8cpp/ DESTINATION "${sources}/assimp/contrib/utf8cpp/source")
file(COPY "${sources}/libstb/stb_image.h" DESTINATION "${sources}/assimp/contrib/stb")
file(COPY "${sources}/zlib/contrib/minizip/" DESTINATION "${sources}/assimp/contrib/unzip")
file(CONFIGURE OUTPUT "${sources}/assimp/contrib/unzip/crypt.c" CONTENT "")
foreach(format 3DS COLLADA FBX OBJ PLY STL)
    list(APPEND importers ASSIMP_BUILD_${format}_IMPORTER=ON)
endforeach()
library(assimp OPTIONS ${importers} ASSIMP_BUILD_ALL_IMPORTERS_BY_DEFAULT=OFF ASSIMP_NO_EXPORT=ON ASSIMP_BUILD_TESTS=OFF
        ASSIMP_BUILD_ZLIB=OFF ASSIMP_WARNINGS_AS_ERRORS=OFF ASSIMP_INSTALL_PDB=OFF "CMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG")

foreach(part GEOMETRY_QUAD GEOMETRY_CURVE GEOMETRY_SUBDIVISION GEOMETRY_USER GEOMETRY_INSTANCE GEOMETRY_GRID GEOMETRY_POINT
        RAY_PACKETS TUTORIALS ISPC_SUPPORT)
    list(APPEND embree_options EMBREE_${part}=OFF)
endforeach()
library(onetbb OPTIONS BUILD_SHARED_LIBS=ON TBB_TEST=OFF TBB_STRICT=OFF TBBMALLOC_BUILD=OFF TBB_DISABLE_HWLOC_AUTOMATIC_SEARCH=ON)
patch(embree/CMakeLists.txt "INCLUDE (msvc)" "INCLUDE (gnu)")
file(CONFIGURE OUTPUT "${sources}/embree/kernels/embree.rc" CONTENT "1 RCDATA { 0 }") # It is in UTF-16, which windres cannot read.
file(CONFIGURE OUTPUT "${sources}/embree/readme.pdf" CONTENT "") # It is installed, and not in Debian's archive.
library(embree OPTIONS ${embree_options} EMBREE_STATIC_LIB=ON EMBREE_MAX_ISA=SSE2 EMBREE_TASKING_SYSTEM=INTERNAL
        "CMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG -Wa,-mbig-obj")

library(imath)
library(openexr AFTER imath OPTIONS OPENEXR_BUILD_TOOLS=OFF OPENEXR_INSTALL_TOOLS=OFF OPENEXR_INSTALL_EXAMPLES=OFF
        "CMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG")
library(libdeflate OPTIONS LIBDEFLATE_BUILD_SHARED_LIB=OFF LIBDEFLATE_BUILD_GZIP=OFF)
library(libsquish OPTIONS BUILD_SQUISH_WITH_OPENMP=OFF)
library(libzip OPTIONS BUILD_TOOLS=OFF BUILD_REGRESS=OFF BUILD_EXAMPLES=OFF BUILD_DOC=OFF ENABLE_WINDOWS_CRYPTO=OFF)
library(libzstd FOLDER build/cmake OPTIONS ZSTD_BUILD_SHARED=OFF ZSTD_BUILD_PROGRAMS=OFF ZSTD_LEGACY_SUPPORT=OFF)
library(meshoptimizer)
library(nlohmann-json3 OPTIONS JSON_BuildTests=OFF)

file(GLOB astcenc_sources "${sources}/astc-encoder/Source/astcenc_*.cpp")
plain_library(astcenc STATIC ${astcenc_sources})
install(FILES "${sources}/astc-encoder/Source/astcenc.h" TYPE INCLUDE)

set(draco "${sources}/draco/src/draco")
file(GLOB_RECURSE draco_sources "${draco}/attributes/*.cc" "${draco}/compression/*.cc" "${draco}/core/*.cc" "${draco}/mesh/*.cc"
     "${draco}/metadata/*.cc" "${draco}/point_cloud/*.cc")
list(FILTER draco_sources EXCLUDE REGEX "(test|encod|mesh_(are|clean|feat|split|strip|utils)|_builder)[^/]*$")
file(CONFIGURE OUTPUT "${draco}/draco_features.h" CONTENT [[
#define DRACO_POINT_CLOUD_COMPRESSION_SUPPORTED
#define DRACO_MESH_COMPRESSION_SUPPORTED
#define DRACO_NORMAL_ENCODING_SUPPORTED
#define DRACO_STANDARD_EDGEBREAKER_SUPPORTED
#define DRACO_PREDICTIVE_EDGEBREAKER_SUPPORTED
#define DRACO_BACKWARDS_COMPATIBILITY_SUPPORTED
]])
plain_library(draco STATIC ${draco_sources})
target_include_directories(draco PRIVATE "${sources}/draco/src")
install(DIRECTORY "${draco}" TYPE INCLUDE FILES_MATCHING PATTERN *.h)

plain_library(glm INTERFACE)
install(DIRECTORY "${sources}/glm/glm" TYPE INCLUDE)
install(FILES "${sources}/tinygltf/tiny_gltf.h" "${sources}/libstb/stb_dxt.h" "${sources}/libstb/stb_image.h"
        "${sources}/libstb/stb_rect_pack.h" TYPE INCLUDE)
