# Language level, warnings and the tools that make a rebuild quick.
include(CheckLinkerFlag)

option(DAUB_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(DAUB_SANITIZE "" CACHE STRING "With Clang: \"address\", which also checks for undefined behaviour and builds the fuzzers, or \"thread\"")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Qt asks for position-independent code, in which GCC inlines no function that is visible from outside.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
# Qt 6.4's moc cannot parse libstdc++'s <concepts> if that is the first standard header it meets. These are its guard,
# and that of nlohmann/json, on which moc would spend half of its time.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -DINCLUDE_NLOHMANN_JSON_HPP_)
# moc needs only the sources, so the editor need not wait for the core before it compiles.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_definitions(QT_NO_KEYWORDS)
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>") # Else ccache never hits.

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj /permissive- /Zc:__cplusplus $<$<BOOL:${DAUB_WARNINGS_AS_ERRORS}>:/WX>)
    add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
else()
    # Nothing reads errno or the floating-point flags. Without them the per-texel loops can be vectorised.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -fno-math-errno -fno-trapping-math
                        $<$<BOOL:${DAUB_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

if(MINGW)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    add_link_options(-Wl,--stack,8388608) # As on Linux.
    # GCC 12 puts an inline array of pointers into .data in one file and .rdata in another, so the linker sees two.
    add_link_options(-Wl,--allow-multiple-definition)
endif()

if(DAUB_SANITIZE STREQUAL thread)
    add_compile_options(-fsanitize=thread)
    add_compile_definitions(DAUB_SANITIZE DAUB_SANITIZE_THREADS)
    add_link_options(-fsanitize=thread)
elseif(DAUB_SANITIZE)
    # The fuzzers share this build. Tracing comparisons for them would slow the tests several times over.
    add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -fno-omit-frame-pointer
                        -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls
                        "-fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/unsanitized.txt"
                        "-fsanitize-coverage-ignorelist=${CMAKE_CURRENT_LIST_DIR}/unfuzzed.txt")
    add_compile_definitions(_GLIBCXX_ASSERTIONS DAUB_SANITIZE)
    add_link_options(-fsanitize=address,undefined,fuzzer-no-link)
endif()

# Most of a file's compile time goes on the libraries' headers and templates. So `target` takes the precompiled `headers`,
# core or gui, and with CMAKE_UNITY_BUILD each of its folders is one translation unit with those below it. Names in
# anonymous namespaces must therefore differ within a folder.
function(daub_compile_by_folder target headers)
    target_precompile_headers(${target} REUSE_FROM daub_${headers}_headers)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    # GCC takes an included .cpp for a header, and warns of its anonymous namespace.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE relative)
        string(REGEX REPLACE "/.+$|^[^/]+$" "_folder" folder "${relative}")
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}")
    endforeach()
endfunction()

# For code that only waits for the user (-O1) or checks results (-Og). It compiles in about half the time.
function(daub_optimise_lightly target level)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:${level}>)
    # With so little optimisation, GCC loses track of what has been initialised.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endfunction()

find_program(DAUB_CCACHE ccache)
if(DAUB_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, checkouts in different folders share their cached objects.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${DAUB_CCACHE}")
endif()

check_linker_flag(CXX -fuse-ld=mold DAUB_HAS_MOLD)
if(DAUB_HAS_MOLD AND NOT MINGW)
    add_link_options(-fuse-ld=mold)
endif()
