#include "core/paint/brush/brush_json.h"

#include "core/level/scene_reader.h"

#include <nlohmann/json.hpp>

namespace daub {

namespace {

Limit limitFromJson(const JsonField& field, double min, double max)
{
    if (!field)
        return {};
    const glm::dvec2 range = field.vector<2>(min, max);
    return {true, range.x, field.element(1).number(range.x, max)};
}

} // namespace

Flow flowFromJson(const JsonField& field)
{
    return {field["opacity"].number(0, 1, 1), field["erase"].flag(false)};
}

Brush brushFromJson(const JsonField& field, const ImageReader& readImage)
{
    return {.radiusMetres = field["radius"].number(Brush::minRadiusMetres, Brush::maxRadiusMetres, 0.5),
            .hardness = field["hardness"].number(0, 1, 1),
            .flow = flowFromJson(field),
            .wrapsAround = field["wrap"].flag(false),
            .slopeDegrees = limitFromJson(field["slope"], 0, 180),
            .heightMetres = limitFromJson(field["height"], -maxCoordinate, maxCoordinate),
            .tip = field["tip"] ? readImage(field["tip"]) : nullptr,
            .spacing = field["spacing"].number(Brush::minSpacing, Brush::maxSpacing, 0.5),
            .turnsTip = field["turnTip"].flag(false),
            .pressureSizes = field["pressureSizes"].flag(true),
            .pressureFades = field["pressureFades"].flag(false),
            .rate = field["flow"].number(Brush::minRate, 1, 1),
            .followsStroke = field["followStroke"].flag(false),
            .scatter = field["scatter"].number(0, Brush::maxScatter, 0),
            .sizeJitter = field["sizeJitter"].number(0, 1, 0),
            .stabiliserMetres = field["stabiliser"].number(0, Brush::maxStabiliserMetres, 0),
            .keepsToObject = field["onlyThisObject"].flag(false)};
}

Json brushToJson(const Brush& brush, const ImageWriter& writeImage)
{
    return {{"radius", brush.radiusMetres},
            {"hardness", brush.hardness},
            {"opacity", brush.flow.opacity},
            {"tip", brush.tip ? writeImage(brush.tip) : Json()},
            {"spacing", brush.spacing},
            {"turnTip", brush.turnsTip},
            {"pressureSizes", brush.pressureSizes},
            {"pressureFades", brush.pressureFades},
            {"flow", brush.rate},
            {"followStroke", brush.followsStroke},
            {"scatter", brush.scatter},
            {"sizeJitter", brush.sizeJitter},
            {"stabiliser", brush.stabiliserMetres}};
}

} // namespace daub
