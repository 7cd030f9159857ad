#pragma once

#include "core/image/texture.h"

#include <vector>

namespace daub {

enum class BuiltinDecal { Sun, Compass, Arrow, Crack, Leaves, Ivy, Stain };

/// A decal image that comes with Daub. It is generated on first use, by any thread.
const TexturePtr& builtin(BuiltinDecal decal);
/// All built-in decal images, in the order of BuiltinDecal.
const std::vector<TexturePtr>& builtinDecals();

} // namespace daub
