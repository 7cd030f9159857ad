# Language level, warnings and the tools that make a rebuild quick.
include(CheckLinkerFlag)

option(DAUB_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${DAUB_WARNINGS_AS_ERRORS}>:/WX>)
else()
    # Without errno, sqrt is one instruction and the per-texel loops can be vectorised.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -fno-math-errno
                        $<$<BOOL:${DAUB_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

find_program(DAUB_CCACHE ccache)
if(DAUB_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, checkouts in different folders share their cached objects.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" "${DAUB_CCACHE}")
endif()

check_linker_flag(CXX -fuse-ld=mold DAUB_HAS_MOLD)
if(DAUB_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
