#pragma once

#include <QStringList>

#include <vector>

namespace daub {

enum class Engine { ThreeJs, Godot, PlayCanvas };

/// The code that shows an INCLUDE export in one engine.
struct EngineLoader {
    Engine engine;
    const char* id;    ///< As --loader spells it.
    const char* name;  ///< As its makers spell it.
    QStringList files; ///< In resources/engines.
};

inline const std::vector<EngineLoader>& engineLoaders()
{
    static const std::vector<EngineLoader> loaders{
        {Engine::ThreeJs, "three", "three.js", {"daub_splat.js"}},
        {Engine::Godot, "godot", "Godot 4", {"daub_splat.gd", "daub_splat.gdshader", "daub_splat_level.gd"}},
        {Engine::PlayCanvas, "playcanvas", "PlayCanvas", {"daub_splat_playcanvas.js"}}};
    return loaders;
}

} // namespace daub
