#pragma once

#include <array>

namespace daub {

/// What a surface is in the game. A surface with any role but Drawn is called a helper.
enum class Role {
    Drawn,
    Collider, ///< Not drawn, but stops the player.
    Marker,   ///< Not drawn, and stops nothing: a trigger, say.
};

/// The names of the roles in scripts and projects.
inline constexpr std::array roleNames{"drawn", "collider", "marker"};

} // namespace daub
