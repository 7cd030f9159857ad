#include "core/paint/decal/decal_json.h"

#include <nlohmann/json.hpp>

namespace daub {

Json decalFinishToJson(const DecalFinish& finish, const ImageWriter& writeImage)
{
    Json json = Json::object();
    if (finish.color != DecalFinish().color)
        json["color"] = components(finish.color);
    if (finish.normalMap)
        json.update({{"normalMap", writeImage(finish.normalMap)},
                     {"normalFormat", normalFormatNames[int(finish.normalFormat)]}});
    if (finish.roughness)
        json["roughness"] = *finish.roughness;
    if (finish.flatten > 0)
        json["flatten"] = finish.flatten;
    if (finish.flip != Flip::None)
        json["flip"] = flipNames[int(finish.flip)];
    if (finish.angleFade > 0)
        json["angleFade"] = finish.angleFade;
    if (finish.emission != DecalFinish().emission || finish.emissionMap)
        json["emission"] = components(finish.emission);
    if (finish.emissionMap)
        json["emissionMap"] = writeImage(finish.emissionMap);
    if (finish.emissionStrength != 1)
        json["emissionStrength"] = finish.emissionStrength;
    return json;
}

DecalFinish decalFinishFromJson(const JsonField& field, const ImageReader& readImage, DecalFinish finish)
{
    if (field["color"])
        finish.color = colorFromJson(field["color"]);
    if (field["normalMap"])
        finish.normalMap = readImage(field["normalMap"]);
    finish.normalFormat =
        NormalFormat(field["normalFormat"].choice(normalFormatNames, std::size_t(finish.normalFormat)));
    if (const JsonField roughness = field["roughness"])
        finish.roughness = roughness.json() == false ? std::nullopt : std::optional(roughness.number(0, 1));
    finish.flatten = field["flatten"].number(0, 1, finish.flatten);
    if (const JsonField flip = field["flip"])
        finish.flip = flip.json().is_boolean() ? Flip(flip.flag(false)) : Flip(flip.choice(flipNames));
    finish.angleFade = field["angleFade"].number(0, 1, finish.angleFade);
    if (field["emissionMap"])
        finish.emissionMap = readImage(field["emissionMap"]);
    if (field["emission"])
        finish.emission = colorFromJson(field["emission"]);
    else if (field["emissionMap"] && finish.emissionMap && !finish.glows())
        finish.emission = glm::dvec4(1);
    finish.emissionStrength = field["emissionStrength"].number(0, Layer::maxEmissionStrength, finish.emissionStrength);
    return finish;
}

} // namespace daub
