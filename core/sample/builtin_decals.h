#pragma once

#include "core/image/texture.h"

#include <vector>

namespace daub {

enum class BuiltinDecal { Sun, Compass, Arrow, Crack, Leaves, Ivy, Stain };

/// The decal images that come with Daub, in the order of BuiltinDecal. They are generated on first use.
const std::vector<TexturePtr>& builtinDecals();

inline const TexturePtr& builtin(BuiltinDecal decal)
{
    return builtinDecals()[std::size_t(decal)];
}

} // namespace daub
