file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(daub_core STATIC ${sources})
daub_compile_by_folder(daub_core core)
set_target_properties(daub_core PROPERTIES AUTOMOC ON)
target_include_directories(daub_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(daub_core PRIVATE DAUB_EMBREE_MAJOR=${embree_VERSION_MAJOR} ZLIB_CONST)
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS DAUB_VERSION="${PROJECT_VERSION}")
target_link_libraries(daub_core
    PUBLIC Qt6::Core Qt6::Gui glm::glm nlohmann_json::nlohmann_json
    # libzip comes first, because some builds of Assimp export a zip_close of their own.
    PRIVATE PkgConfig::Zip assimp::assimp draco::draco embree meshoptimizer::meshoptimizer OpenEXR::OpenEXR TBB::tbb
            TinyGLTF::TinyGLTF astcenc::astcenc daub_stb PkgConfig::Deflate PkgConfig::Zstd Squish::Squish ZLIB::ZLIB)

file(GLOB loaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/engines/*")
qt_add_resources(daub_core loaders BASE "${PROJECT_SOURCE_DIR}" PREFIX /
                 FILES ${loaders} "${PROJECT_SOURCE_DIR}/shaders/splat_blend.glsl")
