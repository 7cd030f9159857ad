# The catalogues are compiled into the editor. The target `update_catalogues` adds new texts to them.
set(catalogues daub_de.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_library(daub_translations STATIC ${compiled})
set_target_properties(daub_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(daub_translations PRIVATE Qt6::Core)
qt_add_resources(daub_translations catalogues BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /i18n FILES ${compiled})
target_link_libraries(daub_editor PUBLIC daub_translations)

add_custom_target(update_catalogues
    COMMAND Qt6::lupdate -silent -locations none -no-obsolete -I .. ../core ../widgets ../editor -ts ${catalogues}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
