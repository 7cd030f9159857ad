#include "core/document/outlook.h"

#include "core/document/surfaces_json.h"

#include <numbers>

namespace daub {

void Outlook::carryOver(const Level* before, const Level* after)
{
    if (!before || !after) {
        hidden = after ? after->startingVisibility().hidden : std::set<SurfaceId>();
        locked.clear();
        return;
    }
    daub::carryOver(hidden, locked, *before, *after);
}

Json outlookToJson(const Outlook& outlook, const Level* level)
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
    return json;
}

Outlook outlookFromJson(const JsonField& field, const Level* level)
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
            field["onCollision"].flag(false)};
}

} // namespace daub
