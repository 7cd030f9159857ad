cmake_minimum_required(VERSION 3.21)
project(Daub VERSION 0.1.0 DESCRIPTION "Splat and decal painter for game levels" LANGUAGES CXX)

include(CTest)
include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(editor)
add_subdirectory(translations)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
