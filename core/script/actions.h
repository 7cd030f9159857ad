#pragma once

#include "core/script/script_context.h"

namespace daub {

using Keys = std::vector<std::string_view>;

inline Keys operator+(Keys keys, const Keys& more)
{
    keys.insert(keys.end(), more.begin(), more.end());
    return keys;
}

inline Keys keysOf(std::span<const char* const> names)
{
    return {names.begin(), names.end()};
}

/// One thing that a script can do.
struct ActionKind {
    std::string_view key;
    void (*perform)(ScriptContext&, const JsonField&);
    Keys otherKeys;
};

std::vector<ActionKind> brushActions();
std::vector<ActionKind> decalActions();
std::vector<ActionKind> pathActions();
std::vector<ActionKind> layerActions();

/// Applies a script's "layersFrom".
void takeLayersFrom(ScriptContext& script, const JsonField& project);
/// Applies a script's "layers" list: adds the layers whose names are new, and updates the existing ones.
void defineLayers(ScriptContext& script, const JsonField& layers);

} // namespace daub
