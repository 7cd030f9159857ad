#include "core/document/outlook.h"

#include "core/base/io/saved_paths.h"
#include "core/document/surfaces_json.h"

#include <numbers>

namespace daub {

namespace {

Json lightSetupToJson(const LightSetup& light, const QDir& folder)
{
    Json json = {{"exposure", light.exposureStops},
                 {"daylight", light.daylight},
                 {"lamps", light.lamps},
                 {"showsSky", light.showsSky}};
    if (light.sunDirection)
        json["sun"] = components(*light.sunDirection);
    if (!light.skyPath.isEmpty())
        json["sky"] = savedPath(light.skyPath, folder);
    return json;
}

LightSetup lightSetupFromJson(const JsonField& field, const QDir& folder)
{
    return {field["sun"] ? std::optional(unitOr(field["sun"].vector<3>(), {0, 1, 0})) : std::nullopt,
            field["exposure"].number(-LightSetup::mostStops, LightSetup::mostStops, 0),
            field["daylight"].number(0, LightSetup::mostStrength, 1),
            field["lamps"].number(0, LightSetup::mostStrength, 1),
            loadedPath(field["sky"], folder),
            field["showsSky"].flag(true)};
}

} // namespace

void Outlook::carryOver(const Level* before, const Level* after)
{
    if (!before || !after) {
        hidden = after ? after->startingVisibility().hidden : std::set<SurfaceId>();
        locked.clear();
        return;
    }
    daub::carryOver(hidden, locked, *before, *after);
}

Json outlookToJson(const Outlook& outlook, const Level* level, const QDir& folder)
{
    Json json = {{"eye", components(outlook.camera.eye)},
                 {"yaw", outlook.camera.yawRadians},
                 {"pitch", outlook.camera.pitchRadians},
                 {"hidden", surfacesToJson(outlook.hidden, level)},
                 {"locked", surfacesToJson(outlook.locked, level)}};
    if (outlook.camera.parallelMetres)
        json["parallel"] = *outlook.camera.parallelMetres;
    if (outlook.cutHeight)
        json["cut"] = *outlook.cutHeight;
    if (outlook.isOnCollision)
        json["onCollision"] = true;
    if (outlook.light != LightSetup())
        json["light"] = lightSetupToJson(outlook.light, folder);
    return json;
}

Outlook outlookFromJson(const JsonField& field, const Level* level, const QDir& folder)
{
    constexpr double vast = 1e15;
    const auto ifGiven = [&](const char* name, double least) {
        return field[name] ? std::optional(field[name].number(least, vast)) : std::nullopt;
    };
    return {{field["eye"].vector<3>(), field["yaw"].number(-vast, vast),
             field["pitch"].number(-std::numbers::pi, std::numbers::pi), ifGiven("parallel", 1e-6)},
            surfacesFromJson(field["hidden"], level),
            surfacesFromJson(field["locked"], level),
            ifGiven("cut", -vast),
            field["onCollision"].flag(false),
            lightSetupFromJson(field["light"], folder)};
}

} // namespace daub
