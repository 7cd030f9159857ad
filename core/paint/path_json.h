#pragma once

#include "core/base/json.h"
#include "core/paint/path.h"

namespace daub {

// A path's settings, as projects and paint scripts both spell them.

inline constexpr std::array pathSettingKeys{"name", "closed", "hardness", "broken", "opacity"};

Json pathSettingsToJson(const Path& path);

/// What `field` leaves out is taken from `path`.
Path pathSettingsFromJson(const JsonField& field, Path path);

} // namespace daub
