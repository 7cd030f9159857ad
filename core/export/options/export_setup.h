#pragma once

#include "core/base/json.h"
#include "core/export/options/export_options.h"

class QDir;

namespace daub {

/// The export that a project remembers, so that it can be repeated.
struct ExportSetup {
    QString path; ///< Absolute.
    ExportOptions options;
    bool isOnSave = false; ///< The editor exports after each save.

    bool operator==(const ExportSetup&) const = default;
};

// Projects and paint scripts hold the same JSON, with paths that are relative to their `folder`.
inline constexpr std::array exportSetupKeys{"path",    "onSave", "loaders", "mode",   "atlas", "largeFaces",
                                            "density", "fit",    "mapSize", "decals", "jpeg",  "maps"};
Json exportSetupToJson(const ExportSetup& setup, const QDir& folder);
ExportSetup exportSetupFromJson(const JsonField& field, const QDir& folder);

} // namespace daub
