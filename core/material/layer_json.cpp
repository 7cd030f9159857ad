#include "core/material/layer_json.h"

#include <nlohmann/json.hpp>

namespace daub {

glm::dvec4 colorFromJson(const JsonField& field)
{
    return field.size() == 3 ? glm::dvec4(field.vector<3>(0, 1), 1) : field.vector<4>(0, 1);
}

Json layerToJson(const Layer& layer)
{
    return {{"name", layer.name.toStdString()},
            {"color", components(layer.color)},
            {"roughness", layer.roughness},
            {"softness", layer.softness},
            {"scale", layer.scale},
            {"tiling", tilingNames[int(layer.tiling)]},
            {"hidden", layer.isHidden},
            {"locked", layer.isLocked}};
}

Layer layerFromJson(const JsonField& field, Layer layer)
{
    layer.name = layer.name.isEmpty() ? field["name"].text() : field["name"].text(layer.name);
    if (const JsonField color = field["color"])
        layer.color = colorFromJson(color);
    layer.roughness = field["roughness"].number(0, 1, layer.roughness);
    layer.softness = field["softness"].number(0, 1, layer.softness);
    layer.scale = field["scale"].number(Layer::minScale, Layer::maxScale, layer.scale);
    layer.tiling = Tiling(field["tiling"].choice(tilingNames, std::size_t(layer.tiling)));
    layer.isHidden = field["hidden"].flag(layer.isHidden);
    layer.isLocked = field["locked"].flag(layer.isLocked);
    return layer;
}

} // namespace daub
