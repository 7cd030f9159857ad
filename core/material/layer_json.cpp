#include "core/material/layer_json.h"

#include "core/base/overloaded.h"

#include <nlohmann/json.hpp>

namespace daub {

namespace {

Json channelMapToJson(const ChannelMap& map, const ImageWriter& writeImage)
{
    if (!map.image)
        return {};
    return {{"image", writeImage(map.image)}, {"channel", channelNames[map.channel]}, {"invert", map.isInverted}};
}

ChannelMap channelMapFromJson(const JsonField& field, const ImageReader& readImage)
{
    if (!field.json().is_object())
        return {readImage(field)};
    return {readImage(field["image"]), int(field["channel"].choice(channelNames, 0)), field["invert"].flag(false)};
}

Json channelsToJson(const LayerChannels& channels)
{
    Json names = Json::array();
    for (std::size_t index = 0; index < channels.size(); ++index)
        if (channels[index])
            names.push_back(layerChannelNames[index]);
    return names;
}

LayerChannels channelsFromJson(const JsonField& field)
{
    LayerChannels channels;
    for (const JsonField& name : field.items())
        channels.set(name.choice(layerChannelNames));
    return channels;
}

} // namespace

glm::dvec4 colorFromJson(const JsonField& field)
{
    return field.size() == 3 ? glm::dvec4(field.vector<3>(0, 1), 1) : field.vector<4>(0, 1);
}

Json propertyToJson(const LayerProperty& property, const Layer& layer, const ImageWriter& writeImage)
{
    return std::visit(
        Overloaded{[&](const LayerProperty::Number& number) { return Json(layer.*number.member); },
                   [&](const LayerProperty::Color& color) { return Json(components(layer.*color.member)); },
                   [&](const LayerProperty::Image& image) {
                       return layer.*image.member ? writeImage(layer.*image.member) : Json();
                   },
                   [&](const LayerProperty::Channel& map) { return channelMapToJson(layer.*map.member, writeImage); },
                   [&](const LayerProperty::Pair& pair) { return Json(components(layer.*pair.member)); },
                   [&](const LayerProperty::Flag& flag) { return Json(layer.*flag.member); },
                   [&](const LayerProperty::Channels& channels) { return channelsToJson(layer.*channels.member); },
                   [&](const LayerProperty::Choice& choice) { return Json(choice.names[choice.get(layer)]); }},
        property.type);
}

void propertyFromJson(const LayerProperty& property, const JsonField& field, Layer& layer, const ImageReader& readImage)
{
    std::visit(
        Overloaded{
            [&](const LayerProperty::Number& number) { layer.*number.member = field.number(number.min, number.max); },
            [&](const LayerProperty::Color& color) { layer.*color.member = colorFromJson(field); },
            [&](const LayerProperty::Image& image) { layer.*image.member = readImage(field); },
            [&](const LayerProperty::Channel& map) { layer.*map.member = channelMapFromJson(field, readImage); },
            [&](const LayerProperty::Pair& pair) { layer.*pair.member = field.vector<2>(pair.min, pair.max); },
            [&](const LayerProperty::Flag& flag) { layer.*flag.member = field.flag(false); },
            [&](const LayerProperty::Channels& channels) { layer.*channels.member = channelsFromJson(field); },
            [&](const LayerProperty::Choice& choice) { choice.set(layer, field.choice(choice.names)); }},
        property.type);
}

std::vector<std::string_view> layerKeys()
{
    std::vector<std::string_view> keys{"name", "hidden", "locked", "rules"};
    for (const LayerProperty& property : layerProperties())
        keys.emplace_back(property.key);
    return keys;
}

Json layerToJson(const Layer& layer, const ImageWriter& writeImage)
{
    Json json = {{"name", layer.name.toStdString()}, {"hidden", layer.isHidden}, {"locked", layer.isLocked}};
    for (const LayerProperty& property : layerProperties())
        if (Json value = propertyToJson(property, layer, writeImage); !value.is_null())
            json[property.key] = std::move(value);
    if (!layer.rules.empty())
        json["rules"] = rulesToJson(layer.rules, writeImage);
    return json;
}

Layer layerFromJson(const JsonField& field, const ImageReader& readImage, Layer layer)
{
    layer.name = layer.name.isEmpty() ? field["name"].text() : field["name"].text(layer.name);
    layer.isHidden = field["hidden"].flag(layer.isHidden);
    layer.isLocked = field["locked"].flag(layer.isLocked);
    if (field["rules"])
        layer.rules = rulesFromJson(field["rules"], readImage);
    for (const LayerProperty& property : layerProperties())
        if (const JsonField value = field[property.key])
            propertyFromJson(property, value, layer, readImage);
    if (field["emissionMap"] && !field["emission"])
        layer.setEmissionMap(layer.emissionMap);
    return layer;
}

} // namespace daub
