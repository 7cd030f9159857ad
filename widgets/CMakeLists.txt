file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(daub_widgets STATIC ${sources})
daub_compile_by_folder(daub_widgets gui)
set_target_properties(daub_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(daub_widgets PUBLIC daub_core Qt6::Widgets Qt6::OpenGL Qt6::OpenGLWidgets PRIVATE Qt6::Svg)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*" "${PROJECT_SOURCE_DIR}/resources/icons/*"
     "${PROJECT_SOURCE_DIR}/resources/*.qss")
list(FILTER assets EXCLUDE REGEX "/splat_blend.glsl$") # The core has it, for the loaders.
qt_add_resources(daub_widgets assets BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES ${assets})
