file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(daub_widgets STATIC ${sources})
daub_compile_by_folder(daub_widgets gui)
set_target_properties(daub_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(daub_widgets PUBLIC daub_core Qt6::Widgets Qt6::OpenGL Qt6::OpenGLWidgets)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*" "${PROJECT_SOURCE_DIR}/resources/*.qss")
if(NOT WIN32) # There, cmake/windows/Package.cmake draws the icons.
    find_package(Qt6 REQUIRED COMPONENTS Svg)
    target_link_libraries(daub_widgets PRIVATE Qt6::Svg)
    file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*")
    list(APPEND assets ${icons})
endif()
list(FILTER assets EXCLUDE REGEX "/splat_blend.glsl$") # The core has it, for the loaders.
qt_add_resources(daub_widgets assets BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES ${assets})
