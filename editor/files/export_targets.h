#pragma once

#include "core/export/export_options.h"

namespace daub {

/// Where a map is going: an engine that Daub has a loader for, or with none, any engine.
using ExportTarget = std::optional<Engine>;

/// An engine with a loader gets masks, which are far smaller than baked textures.
inline ExportOptions usualOptionsFor(ExportTarget target)
{
    if (!target)
        return {};
    return {.mode = ExportMode::Include, .loaders = {*target}};
}

/// What the user last exported for, and how.
struct ExportChoice {
    ExportTarget target;
    ExportOptions options = usualOptionsFor(target);

    bool operator==(const ExportChoice&) const = default;
};

} // namespace daub
