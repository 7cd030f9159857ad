#include "core/gltf/material_animation.h"

#include <QRegularExpression>

namespace daub {

std::optional<AnimatedProperty> animatedPropertyOf(const Json& channel)
{
    static const QRegularExpression pattern(R"(\A/materials/(\d{1,9})(/.+))");
    const Json::json_pointer pointerPlace(animationPointerPlace);
    if (!channel.contains(pointerPlace) || !channel[pointerPlace].is_string())
        return {};
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(channel[pointerPlace]));
    if (!match.hasMatch())
        return {};
    return AnimatedProperty{match.captured(1).toInt(), match.captured(2).toStdString()};
}

void dropAnimationOf(GltfAsset& asset, const std::set<int>& materials)
{
    for (std::size_t index = 0; index < asset["animations"].size(); ++index) {
        if (asset["animations"].element(index)["channels"].size() == 0)
            continue;
        std::erase_if(asset.json["animations"][index]["channels"].get_ref<Json::array_t&>(), [&](const Json& channel) {
            const std::optional<AnimatedProperty> property = animatedPropertyOf(channel);
            return property && materials.contains(property->material);
        });
    }
}

} // namespace daub
