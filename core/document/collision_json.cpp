#include "core/document/collision_json.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace daub {

namespace {

constexpr double farthest = 1e12;

Json probeToJson(const Probe& probe)
{
    Json json = {
        {"name", probe.name.toStdString()}, {"origin", components(probe.origin)}, {"target", components(probe.target)}};
    if (probe.maxDistance)
        json["maxDistance"] = *probe.maxDistance;
    return json;
}

Probe probeFromJson(const JsonField& field)
{
    Probe probe{field["name"].text(), field["origin"].vector<3>(-farthest, farthest),
                field["target"].vector<3>(-farthest, farthest)};
    if (field["maxDistance"])
        probe.maxDistance = field["maxDistance"].number(0, farthest);
    return probe;
}

} // namespace

Json collisionToJson(const Collision& collision, const QDir& folder, std::vector<ZipEntry>& parts)
{
    Json json = Json::object();
    if (collision.hasVoxels()) {
        const VoxelBytes bytes = encodeVoxels(collision.file);
        parts.insert(parts.end(), {{"voxels.json", bytes.header}, {"voxels.bin", bytes.data}});
        const VoxelPlacement& placement = collision.placement;
        json["voxels"] = {{"source", collision.sourcePath.isEmpty()
                                         ? ""
                                         : folder.relativeFilePath(collision.sourcePath).toStdString()},
                          {"turned", placement.isTurned},
                          {"scale", placement.scale},
                          {"rotation", components(placement.rotationDegrees)},
                          {"offset", components(placement.offset)}};
    }
    for (const Probe& probe : collision.probes)
        json["probes"].push_back(probeToJson(probe));
    return json;
}

Collision collisionFromJson(const JsonField& field, const QDir& folder, ZipReader& parts)
{
    Collision collision;
    if (const JsonField voxels = field["voxels"]) {
        collision.file = decodeVoxels({parts.read("voxels.json"), parts.read("voxels.bin")});
        if (const QString source = voxels["source"].text(""); !source.isEmpty())
            collision.sourcePath = QDir::cleanPath(folder.absoluteFilePath(source));
        collision.placement = {
            voxels["turned"].flag(false), voxels["scale"].number(VoxelPlacement::minScale, VoxelPlacement::maxScale),
            voxels["rotation"].vector<3>(-360, 360), voxels["offset"].vector<3>(-farthest, farthest)};
    }
    for (const JsonField& probe : field["probes"].items())
        collision.probes.push_back(probeFromJson(probe));
    return collision;
}

} // namespace daub
