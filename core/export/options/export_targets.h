#pragma once

#include <QStringList>

#include <algorithm>
#include <array>
#include <vector>

namespace daub {

enum class ExportMode {
    Bake,    ///< Paint is blended into textures that any engine shows.
    Include, ///< Paint is written as masks beside the .glb, for a shader to blend.
};

inline constexpr std::array exportModeNames{"bake", "include"};

enum class Engine { Godot, ThreeJs, PlayCanvas };

/// The longest side of a layer's maps in an INCLUDE export for any engine.
inline constexpr int usualMapSide = 2048;

/// What suits a map that is going to one engine. The dialog, the status bar and the command line all read this.
struct ExportTarget {
    Engine engine;
    const char* id;         ///< The engine's name for --loader.
    const char* name;       ///< The engine's official name.
    const char* loaderFile; ///< The code that shows an INCLUDE export there, in resources/engines.
    bool readsInstances;    ///< Without EXT_mesh_gpu_instancing it would show only one of each mesh.
    bool isWeb;             ///< It needs textures and meshes that are compressed already. Godot compresses its own.
    int mapSide;            ///< The longest side of a layer's maps, unless the user says otherwise.
};

/// All targets, in the order of Engine.
inline const std::vector<ExportTarget>& exportTargets()
{
    static const std::vector<ExportTarget> targets{
        {Engine::Godot, "godot", "Godot 4", "daub_splat.gd", false, false, usualMapSide},
        {Engine::ThreeJs, "three", "three.js", "daub_splat.js", true, true, 1024},
        {Engine::PlayCanvas, "playcanvas", "PlayCanvas", "daub_splat_playcanvas.js", true, true, 1024}};
    return targets;
}

/// The ids of all targets, in the order of Engine.
inline std::vector<const char*> exportTargetIds()
{
    std::vector<const char*> ids(exportTargets().size());
    std::ranges::transform(exportTargets(), ids.begin(), &ExportTarget::id);
    return ids;
}

inline const ExportTarget& targetOf(Engine engine)
{
    return exportTargets()[std::size_t(engine)];
}

} // namespace daub
