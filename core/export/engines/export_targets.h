#pragma once

#include <QStringList>

#include <vector>

namespace daub {

enum class ExportMode {
    Bake,    ///< Paint is blended into textures that any engine shows.
    Include, ///< Paint is written as masks beside the .glb, for a shader to blend.
};

enum class Engine { Godot, ThreeJs, PlayCanvas };

/// What suits a map that is going to one engine. The dialog, the status bar and the command line all read this.
struct ExportTarget {
    Engine engine;
    const char* id;          ///< The engine's name for --loader.
    const char* name;        ///< The engine's official name.
    QStringList loaderFiles; ///< The code that shows an INCLUDE export there, in resources/engines.
    bool readsInstances; ///< The engine supports EXT_mesh_gpu_instancing. Otherwise it shows one instance of each mesh.
};

/// All targets, in the order of Engine.
inline const std::vector<ExportTarget>& exportTargets()
{
    static const std::vector<ExportTarget> targets{
        {Engine::Godot, "godot", "Godot 4", {"daub_splat.gd", "daub_splat.gdshader", "daub_splat_level.gd"}, false},
        {Engine::ThreeJs, "three", "three.js", {"daub_splat.js"}, true},
        {Engine::PlayCanvas, "playcanvas", "PlayCanvas", {"daub_splat_playcanvas.js"}, true}};
    return targets;
}

inline const ExportTarget& targetOf(Engine engine)
{
    return exportTargets()[std::size_t(engine)];
}

} // namespace daub
