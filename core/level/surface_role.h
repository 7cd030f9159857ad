#pragma once

#include <array>

namespace daub {

/// What a surface is in the game. Any but a drawn one is a helper.
enum class Role {
    Drawn,
    Collider, ///< It is not drawn, but stops the player.
    Marker,   ///< It is not drawn, and stops nothing: a trigger, say.
};

/// As scripts and projects spell them.
inline constexpr std::array roleNames{"drawn", "collider", "marker"};

} // namespace daub
