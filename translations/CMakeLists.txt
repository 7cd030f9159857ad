# The catalogues are compiled into the editor. The target `update_catalogues` adds new texts to them.
set(catalogues daub_de.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_library(daub_translations STATIC ${compiled})
set_target_properties(daub_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(daub_translations PRIVATE Qt6::Core)
qt_add_resources(daub_translations catalogues BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /i18n FILES ${compiled})
target_link_libraries(daub_editor PUBLIC daub_translations)

set(lupdate $<TARGET_FILE:Qt6::lupdate> -silent -locations none -no-obsolete -I .. ../core ../widgets ../editor -ts)
add_custom_target(update_catalogues COMMAND ${lupdate} ${catalogues} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")

foreach(catalogue IN LISTS catalogues)
    add_test(NAME complete_${catalogue}
        COMMAND "${CMAKE_COMMAND}" "-Dlupdate=${lupdate}" -Dcatalogue=${catalogue} "-Dcopy=${CMAKE_CURRENT_BINARY_DIR}/${catalogue}"
                -P "${PROJECT_SOURCE_DIR}/cmake/check_catalogue.cmake"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()
