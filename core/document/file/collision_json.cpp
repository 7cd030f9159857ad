#include "core/document/file/collision_json.h"

#include "core/base/io/saved_paths.h"
#include "core/collision/audit/setup/known_finding.h"
#include "core/collision/edits/edits_json.h"
#include "core/document/surfaces_json.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace daub {

namespace {

constexpr double farthest = 1e12;

Json capsuleToJson(const Capsule& capsule)
{
    return {{"radius", capsule.radius}, {"height", capsule.height}};
}

Capsule capsuleFromJson(const JsonField& field)
{
    return {field["radius"].number(Capsule::minRadius, Capsule::maxRadius),
            field["height"].number(0, Capsule::maxHeight)};
}

Json auditToJson(const AuditSetup& setup)
{
    Json json = {{"player", capsuleToJson(setup.player.body)}, {"tolerance", setup.tolerance}};
    const Player& player = setup.player;
    json["player"].update(
        {{"step", player.step}, {"jump", player.jump}, {"slope", player.slopeDegrees}, {"speed", player.speed}});
    json["player"]["hovers"] = player.hovers;
    json["traps"] = setup.findsTraps;
    json["flaws"] = setup.findsFlaws;
    if (setup.spawn)
        json["spawn"] = components(*setup.spawn);
    for (const Goal& goal : setup.goals) {
        json["goals"].push_back(components(goal.position));
        json["goalNames"].push_back(goal.name.toStdString());
    }
    return json;
}

AuditSetup auditFromJson(const JsonField& field)
{
    AuditSetup setup;
    const JsonField player = field["player"];
    if (player)
        setup.player = {capsuleFromJson(player),
                        player["step"].number(0, Capsule::maxHeight),
                        player["jump"].number(0, Player::maxJump, 0),
                        player["slope"].number(Player::minSlopeDegrees, 90, 90),
                        player["speed"].number(0, Player::maxSpeed, 0),
                        true};
    // Before version 3, the viewer's player is known by its figures alone.
    const bool isViewer = setup.player == Player::viewer();
    setup.player.hovers = player["hovers"].flag(isViewer);
    setup.findsFlaws = field["flaws"].flag(isViewer);
    setup.findsTraps = field["traps"].flag(!player); // Version 1 has a player, and knew no traps.
    if (field["spawn"])
        setup.spawn = field["spawn"].vector<3>(-farthest, farthest);
    for (const JsonField& goal : field["goals"].items())
        setup.goals.push_back(
            {goal.vector<3>(-farthest, farthest),
             field["goalNames"] ? field["goalNames"].element(std::ssize(setup.goals)).text() : QString()});
    setup.tolerance = field["tolerance"].number(AuditSetup::minTolerance, AuditSetup::maxTolerance, setup.tolerance);
    return setup;
}

Json placementToJson(const VoxelPlacement& placement)
{
    return {{"turned", placement.isTurned},
            {"scale", placement.scale},
            {"rotation", components(placement.rotationDegrees)},
            {"offset", components(placement.offset)}};
}

VoxelPlacement placementFromJson(const JsonField& field)
{
    return {field["turned"].flag(false), field["scale"].number(VoxelPlacement::minScale, VoxelPlacement::maxScale),
            field["rotation"].vector<3>(-360, 360), field["offset"].vector<3>(-farthest, farthest)};
}

Json recipeToJson(const ScanRecipe& recipe)
{
    Json json = {{"placement", placementToJson(recipe.placement)},
                 {"voxelSize", recipe.voxelSize},
                 {"opacity", recipe.opacity},
                 {"keepFloaters", recipe.keepsFloaters},
                 {"seal", recipe.seals},
                 {"scanTime", recipe.scanTime}};
    if (recipe.box)
        json["box"] = {{"min", components(recipe.box->min)}, {"max", components(recipe.box->max)}};
    if (recipe.inside)
        json["inside"] = components(*recipe.inside);
    return json;
}

ScanRecipe recipeFromJson(const JsonField& field)
{
    ScanRecipe recipe{.placement = placementFromJson(field["placement"]),
                      .voxelSize = field["voxelSize"].number(VoxelGrid::minVoxelSize, VoxelGrid::maxVoxelSize),
                      .opacity = field["opacity"].number(ScanRecipe::minOpacity, ScanRecipe::maxOpacity),
                      .keepsFloaters = field["keepFloaters"].flag(false),
                      .seals = field["seal"].flag(false),
                      .scanTime = qint64(field["scanTime"].number(-1e15, 1e15))};
    if (const JsonField box = field["box"])
        recipe.box = Box3{box["min"].vector<3>(), box["max"].vector<3>()};
    if (field["inside"])
        recipe.inside = field["inside"].vector<3>();
    return recipe;
}

Json probeToJson(const Probe& probe)
{
    Json json = {
        {"name", probe.name.toStdString()}, {"origin", components(probe.origin)}, {"target", components(probe.target)}};
    if (probe.maxDistance)
        json["maxDistance"] = *probe.maxDistance;
    if (probe.capsule)
        json["capsule"] = capsuleToJson(*probe.capsule);
    json["expect"] = expectationNames[std::size_t(probe.expectation)];
    return json;
}

Probe probeFromJson(const JsonField& field)
{
    Probe probe{field["name"].text(), field["origin"].vector<3>(-farthest, farthest),
                field["target"].vector<3>(-farthest, farthest)};
    if (field["maxDistance"])
        probe.maxDistance = field["maxDistance"].number(0, farthest);
    if (field["capsule"])
        probe.capsule = capsuleFromJson(field["capsule"]);
    probe.expectation = Expectation(field["expect"].choice(expectationNames, 0));
    return probe;
}

} // namespace

Json collisionToJson(const Collision& collision, const Level* level, const QDir& folder)
{
    Json json = Json::object();
    if (collision.hasVoxels()) {
        json["voxels"] = placementToJson(collision.placement);
        json["voxels"].update(
            {{"source", savedPath(collision.sourcePath, folder)}, {"edits", editsToJson(collision.edits)}});
        if (collision.build && level)
            json["voxels"]["built"]["leftOut"] = surfacesToJson(collision.build->leftOut, level);
        if (collision.recipe)
            json["voxels"]["recipe"] = recipeToJson(*collision.recipe);
    } else if (collision.placement != VoxelPlacement()) {
        json["placement"] = placementToJson(collision.placement);
    }
    for (const Probe& probe : collision.probes)
        json["probes"].push_back(probeToJson(probe));
    json["audit"] = auditToJson(collision.audit);
    json["accepted"] = knownFindingsToJson(collision.accepted, "reason");
    json["notes"] = knownFindingsToJson(collision.notes, "note");
    if (!collision.scanPath.isEmpty())
        json["scan"] = savedPath(collision.scanPath, folder);
    return json;
}

Collision collisionFromJson(const JsonField& field, const Level* level, const QDir& folder, const VoxelFile& file)
{
    Collision collision;
    if (const JsonField voxels = field["voxels"]) {
        collision.file = file;
        collision.sourcePath = loadedPath(voxels["source"], folder);
        collision.placement = placementFromJson(voxels);
        collision.addEdits(editsFromJson(voxels["edits"]));
        if (voxels["built"])
            collision.build = {surfacesFromJson(voxels["built"]["leftOut"], level)};
        if (voxels["recipe"])
            collision.recipe = recipeFromJson(voxels["recipe"]);
    } else if (field["placement"]) {
        collision.placement = placementFromJson(field["placement"]);
    }
    for (const JsonField& probe : field["probes"].items())
        collision.probes.push_back(probeFromJson(probe));
    collision.audit = auditFromJson(field["audit"]);
    collision.accepted = knownFindingsFromJson(field["accepted"], "reason");
    collision.notes = knownFindingsFromJson(field["notes"], "note");
    collision.scanPath = loadedPath(field["scan"], folder);
    return collision;
}

} // namespace daub
