#include "core/paint/rules/paths/path_json.h"

#include "core/material/layer_json.h"
#include "core/paint/rules/paths/path_edits.h"

#include <nlohmann/json.hpp>

namespace daub {

Json pathSettingsToJson(const Path& path)
{
    return {{"name", path.name.toStdString()}, {"closed", path.isClosed}, {"hardness", path.hardness},
            {"broken", path.brokenEdge},       {"opacity", path.opacity}, {"color", components(path.tint)}};
}

Path pathSettingsFromJson(const JsonField& field, Path path)
{
    path.name = field["name"].text(path.name);
    path.isClosed = field["closed"].flag(path.isClosed);
    path.hardness = field["hardness"].number(0, 1, path.hardness);
    path.brokenEdge = field["broken"].number(0, 1, path.brokenEdge);
    path.opacity = field["opacity"].number(0, 1, path.opacity);
    if (field["color"])
        path.tint = colorFromJson(field["color"]);
    if (!path.isWithinLimits())
        field.fail(Tr::tr("has %1").arg(pathLimits()));
    return path;
}

} // namespace daub
