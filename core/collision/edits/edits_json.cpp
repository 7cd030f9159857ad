#include "core/collision/edits/edits_json.h"

#include "core/base/overloaded.h"

#include <nlohmann/json.hpp>

namespace daub {
namespace {

VoxelEdit editFromJson(const JsonField& field)
{
    constexpr double farthest = 1e12;
    const auto point = [](const JsonField& at) { return at.vector<3>(-farthest, farthest); };
    if (field.keys().size() != 1 || !(field["fill"] || field["carve"] || field["removeIsland"]))
        field.fail(Tr::tr("must have one of \"fill\", \"carve\" and \"removeIsland\""));
    if (field["removeIsland"])
        return {IslandSeed{point(field["removeIsland"])}};
    const bool fills = bool(field["fill"]);
    const JsonField shape = field[fills ? "fill" : "carve"];
    if (shape["centre"] || shape["radius"])
        return {Ball{point(shape["centre"]), shape["radius"].number(0, farthest)}, fills};
    if (shape["triangle"]) {
        const std::vector<JsonField> corners = shape["triangle"].items();
        if (corners.size() != 3)
            shape["triangle"].fail(Tr::tr("must have three corners"));
        return {Triangle3{point(corners[0]), point(corners[1]), point(corners[2])}, fills};
    }
    const Box3 box{point(shape["min"]), point(shape["max"])};
    if (box.min != glm::min(box.min, box.max))
        shape["min"].fail(Tr::tr("must not lie above \"max\" on any axis"));
    return {box, fills};
}

} // namespace

Json editsToJson(const VoxelEdits& edits)
{
    Json list = Json::array();
    for (const VoxelEdit& edit : edits) {
        Json& json = list.emplace_back();
        const char* deed = edit.fills ? "fill" : "carve";
        std::visit(
            Overloaded{
                [&](const Box3& box) { json[deed] = {{"min", components(box.min)}, {"max", components(box.max)}}; },
                [&](const Ball& ball) { json[deed] = {{"centre", components(ball.centre)}, {"radius", ball.radius}}; },
                [&](const Triangle3& corners) {
                    for (const glm::dvec3& corner : corners)
                        json[deed]["triangle"].push_back(components(corner));
                },
                [&](const IslandSeed& seed) { json["removeIsland"] = components(seed.point); }},
            edit.shape);
    }
    return list;
}

VoxelEdits editsFromJson(const JsonField& list)
{
    VoxelEdits edits;
    std::ranges::transform(list.items(), std::back_inserter(edits), editFromJson);
    return edits;
}

} // namespace daub
