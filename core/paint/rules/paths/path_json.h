#pragma once

#include "core/base/json.h"
#include "core/paint/path.h"

namespace daub {

// The JSON form of a path's settings, shared by projects and paint scripts.

inline constexpr std::array pathSettingKeys{"name", "closed", "hardness", "broken", "opacity", "color"};

Json pathSettingsToJson(const Path& path);

/// What `field` leaves out is taken from `path`.
Path pathSettingsFromJson(const JsonField& field, Path path);

} // namespace daub
