#include "core/document/layer_json.h"

#include <nlohmann/json.hpp>

namespace daub {

Json layerToJson(const Layer& layer)
{
    return {{"name", layer.name.toStdString()},
            {"color", components(layer.color)},
            {"roughness", layer.roughness},
            {"softness", layer.softness},
            {"scale", layer.scale},
            {"tiling", tilingNames[int(layer.tiling)]}};
}

Layer layerFromJson(const JsonField& field, Layer layer)
{
    layer.name = field["name"].text();
    if (const JsonField color = field["color"])
        layer.color = color.size() == 3 ? glm::dvec4(color.vector<3>(0, 1), 1) : color.vector<4>(0, 1);
    layer.roughness = field["roughness"].number(0, 1, layer.roughness);
    layer.softness = field["softness"].number(0, 1, layer.softness);
    layer.scale = field["scale"].number(Layer::minScale, Layer::maxScale, layer.scale);
    layer.tiling = Tiling(field["tiling"].choice(tilingNames, std::size_t(layer.tiling)));
    return layer;
}

} // namespace daub
