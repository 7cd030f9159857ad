#pragma once

#include "core/image/texture.h"

namespace daub {

// The built-in brush tips and ribbons, generated on first use. Each list is in the order of its enumeration.

enum class BuiltinTip { Grunge, Cloud, Splatter, Specks, Scratches, Cracks, Bristles };

const std::vector<TexturePtr>& builtinTips();

inline const TexturePtr& builtin(BuiltinTip tip)
{
    return builtinTips()[std::size_t(tip)];
}

enum class BuiltinRibbon { Dashes, Line, TyreTracks, Crack };

const std::vector<TexturePtr>& builtinRibbons();

inline const TexturePtr& builtin(BuiltinRibbon ribbon)
{
    return builtinRibbons()[std::size_t(ribbon)];
}

} // namespace daub
