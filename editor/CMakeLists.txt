# Command-line parsing, which both programs use.
add_library(daub_arguments STATIC cli/arguments.cpp)
daub_compile_by_folder(daub_arguments core)
daub_optimise_lightly(daub_arguments -O1)
target_link_libraries(daub_arguments PUBLIC daub_core)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/arguments.cpp$")
add_executable(daub-cli ${cli_sources})
daub_compile_by_folder(daub-cli core)
daub_optimise_lightly(daub-cli -O1)
target_link_libraries(daub-cli PRIVATE daub_arguments)

# All of the editor but its entry point, so that tests can drive it.
file(GLOB_RECURSE editor_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
list(FILTER editor_sources EXCLUDE REGEX "^(cli/|main.cpp$)")
add_library(daub_editor STATIC ${editor_sources})
daub_compile_by_folder(daub_editor gui)
daub_optimise_lightly(daub_editor -O1)
set_target_properties(daub_editor PROPERTIES AUTOMOC ON)
target_link_libraries(daub_editor PUBLIC daub_widgets daub_arguments)

add_executable(daub WIN32 MACOSX_BUNDLE main.cpp)
daub_compile_by_folder(daub gui)
daub_optimise_lightly(daub -O1)
target_link_libraries(daub PRIVATE daub_editor)
add_dependencies(daub daub-cli)
if(APPLE)
    set_target_properties(daub PROPERTIES MACOSX_BUNDLE_BUNDLE_NAME Daub MACOSX_BUNDLE_GUI_IDENTIFIER daub.editor
                                          MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}"
                                          LINK_DEPENDS "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/daub-cli")
    # The link is for scripts and tests, which look where the editor is on other systems.
    add_custom_command(TARGET daub POST_BUILD
                       COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:daub-cli>" "$<TARGET_FILE_DIR:daub>"
                       COMMAND "${CMAKE_COMMAND}" -E create_symlink "$<TARGET_FILE:daub>" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/daub")
endif()
