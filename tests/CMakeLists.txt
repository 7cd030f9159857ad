set(DAUB_SHARED_DATA "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH "Third-party levels and voxels; tests that need them are skipped without")
find_program(DAUB_XVFB_RUN xvfb-run)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(daub_test_support OBJECT ${support_sources})
daub_compile_by_folder(daub_test_support core)
daub_optimise_lightly(daub_test_support -Og)
target_link_libraries(daub_test_support PUBLIC daub_core Qt6::Test)
qt_add_resources(daub_test_support fixtures PREFIX / FILES data/version1.daub data/version2.daub)
target_compile_definitions(daub_test_support PUBLIC DAUB_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

# A few programs hold all the test classes, and each class is a test of its own.
function(daub_add_tests target)
    cmake_parse_arguments(arg "NEEDS_DISPLAY" "PROGRAM;HEADERS" "FOLDERS;LIBRARIES" ${ARGN})
    list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${target} ${sources})
    daub_compile_by_folder(${target} ${arg_HEADERS})
    daub_optimise_lightly(${target} -Og)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE daub_test_support ${arg_LIBRARIES})
    add_dependencies(${target} ${arg_PROGRAM})
    set(display 200)
    foreach(source IN LISTS sources)
        file(STRINGS "${source}" registration REGEX "^DAUB_TEST")
        if(registration MATCHES "\\((.*)\\)")
            set(launcher ${CMAKE_CROSSCOMPILING_EMULATOR})
            if(arg_NEEDS_DISPLAY AND DAUB_XVFB_RUN)
                # Each looks for a free display from a number of its own, so two that start together cannot pick the same.
                math(EXPR display "${display} + 10")
                set(launcher "${CMAKE_COMMAND}" -E env QT_QPA_PLATFORM=xcb
                             "${DAUB_XVFB_RUN}" -n ${display} -a -s "-screen 0 1600x1000x24")
            endif()
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${launcher} $<TARGET_FILE:${target}> ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES
                ENVIRONMENT "DAUB_SHARED_DATA=${DAUB_SHARED_DATA}" LABELS ${target} TIMEOUT 900 SKIP_RETURN_CODE 77)
        endif()
    endforeach()
endfunction()

daub_add_tests(core_tests FOLDERS core cli HEADERS core PROGRAM daub-cli LIBRARIES OpenEXR::OpenEXR TBB::tbb)
daub_add_tests(gui_tests FOLDERS widgets gui HEADERS gui PROGRAM daub LIBRARIES daub_editor NEEDS_DISPLAY)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(kill_at_rename MODULE shims/kill_at_rename.cpp)
    # It is loaded before a sanitizer's runtime could be, so it takes none of the project's options.
    set_target_properties(kill_at_rename PROPERTIES
        COMPILE_OPTIONS "" LINK_OPTIONS "" UNITY_BUILD OFF LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    target_link_libraries(kill_at_rename PRIVATE ${CMAKE_DL_LIBS})
    add_dependencies(core_tests kill_at_rename)
endif()

# Only a build with sanitizers has libFuzzer to link with. Any other only lists the fuzzers, for scripts/lint.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
if(DAUB_SANITIZE STREQUAL address)
    add_executable(daub_fuzz ${fuzz_sources})
    target_link_options(daub_fuzz PRIVATE -fsanitize=fuzzer)
    foreach(parser voxels edits scan gltf records project zip script dds layer)
        add_test(NAME fuzz_${parser} COMMAND daub_fuzz --parser=${parser} -runs=100 -seed=1)
        set_tests_properties(fuzz_${parser} PROPERTIES LABELS core_tests TIMEOUT 900)
    endforeach()
else()
    add_library(daub_fuzz OBJECT EXCLUDE_FROM_ALL ${fuzz_sources})
endif()
daub_compile_by_folder(daub_fuzz core)
target_link_libraries(daub_fuzz PRIVATE daub_test_support)

find_package(benchmark QUIET)
if(benchmark_FOUND)
    file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(daub_bench EXCLUDE_FROM_ALL ${bench_sources})
    daub_compile_by_folder(daub_bench gui)
    target_link_libraries(daub_bench PRIVATE daub_test_support daub_widgets benchmark::benchmark)
endif()

file(GLOB interop_tests CONFIGURE_DEPENDS interop/*.test.mjs)
foreach(script IN LISTS interop_tests)
    get_filename_component(name "${script}" NAME_WE)
    add_test(NAME interop_${name} COMMAND node "${script}")
    set_tests_properties(interop_${name} PROPERTIES TIMEOUT 1500 SKIP_RETURN_CODE 77 ENVIRONMENT
        "DAUB_SHARED_DATA=${DAUB_SHARED_DATA};DAUB_CLI=$<TARGET_FILE:daub-cli>;DAUB_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
# These go through many files. A plain `scripts/test` leaves them out; in CI they start first, side by side.
set_tests_properties(interop_assimp_models interop_dressed_levels interop_real_levels PROPERTIES LABELS sweep COST 1000)
