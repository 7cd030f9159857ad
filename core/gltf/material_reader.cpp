#include "core/gltf/material_reader.h"

#include "core/base/parallel.h"
#include "core/gltf/asset.h"

#include <cmath>

namespace daub {

namespace {

constexpr double anyNumber = 1e30;

struct DecodedImage {
    TexturePtr texture;
    QString problem;
};

std::vector<DecodedImage> decodeImages(const GltfAsset& asset, const Progress& progress)
{
    const std::vector<JsonField> fields = asset["images"].items();
    PixelTally tally;
    for (const JsonField& image : fields) {
        const QByteArrayView bytes = asset.viewBytes(asset["bufferViews"].element(image["bufferView"]));
        tally.add(QByteArray::fromRawData(bytes.data(), bytes.size()));
    }
    std::vector<DecodedImage> images(fields.size());
    parallelFor(fields.size(), progress, [&](std::size_t index) {
        const JsonField& image = fields[index];
        const QByteArrayView bytes = asset.viewBytes(asset["bufferViews"].element(image["bufferView"]));
        const QString name = image["name"].text("").isEmpty() ? image.place() : image["name"].text();
        try {
            const TexturePtr texture = openTexture({name, bytes.toByteArray()});
            texture->pixels(); // The view and the bake will need them, and damage must show now.
            images[index].texture = texture;
        } catch (const Error& error) {
            images[index].problem = Tr::tr("The texture \"%1\" is not shown: %2.").arg(name, error.cause());
        }
    });
    return images;
}

/// The first of a texture's images that could be decoded: its plain source, then the sources in its extensions.
TexturePtr imageOf(const GltfAsset& asset, const JsonField& texture, const std::vector<DecodedImage>& images,
                   Warnings& warnings)
{
    std::vector<JsonField> sources{texture["source"]};
    for (const std::string& name : texture["extensions"].keys())
        sources.push_back(texture["extensions"][name]["source"]);
    QString problem;
    for (const JsonField& source : sources) {
        if (!source)
            continue;
        asset["images"].element(source);
        const DecodedImage& image = images[source.json().get<std::size_t>()];
        if (image.texture)
            return image.texture;
        problem = image.problem;
    }
    if (!problem.isEmpty() && !warnings.contains(problem))
        warnings << problem;
    return nullptr;
}

Sampler samplerOf(const GltfAsset& asset, const JsonField& texture)
{
    if (!texture["sampler"])
        return {};
    const JsonField sampler = asset["samplers"].element(texture["sampler"]);
    const auto code = [&](const char* key) { return sampler[key].integer(-1, 0xFFFF, 0); };
    const auto wrap = [&](const char* key) {
        return code(key) == 33071 ? Wrap::Clamp : code(key) == 33648 ? Wrap::Mirror : Wrap::Repeat;
    };
    return {wrap("wrapS"), wrap("wrapT"), code("magFilter") == 9728};
}

glm::dmat3x2 textureTransform(const JsonField& extension)
{
    const glm::dvec2 offset = extension["offset"] ? extension["offset"].vector<2>() : glm::dvec2(0);
    const glm::dvec2 scale = extension["scale"] ? extension["scale"].vector<2>() : glm::dvec2(1);
    const double angle = extension["rotation"].number(-anyNumber, anyNumber, 0);
    return {glm::dvec2(std::cos(angle), -std::sin(angle)) * scale.x,
            glm::dvec2(std::sin(angle), std::cos(angle)) * scale.y, offset};
}

MapRole roleAt(const std::string& place, bool specularGlossiness)
{
    if (place == "/normalTexture")
        return MapRole::Normal;
    if (place == "/occlusionTexture")
        return MapRole::Occlusion;
    if (place == "/emissiveTexture")
        return MapRole::Emissive;
    if (place.ends_with(specularGlossiness ? "Glossiness/diffuseTexture" : "Roughness/baseColorTexture"))
        return MapRole::BaseColor;
    return !specularGlossiness && place.ends_with("/metallicRoughnessTexture") ? MapRole::MetallicRoughness
                                                                               : MapRole::Extension;
}

Material factorsOf(const JsonField& field)
{
    const auto number = [](const JsonField& value, double fallback) {
        return float(value.number(-anyNumber, anyNumber, fallback));
    };
    const auto unit = [&](const JsonField& value) { return std::clamp(number(value, 1), 0.0F, 1.0F); };
    const JsonField pbr = field["pbrMetallicRoughness"];
    const JsonField glossy = field["extensions"][specularGlossinessExtension];

    Material material{field["name"].text(field.place())};
    if (const JsonField color = glossy ? glossy["diffuseFactor"] : pbr["baseColorFactor"])
        material.baseColor = color.vector<4>();
    material.metallic = glossy ? 0 : unit(pbr["metallicFactor"]);
    material.roughness = glossy ? 1 - unit(glossy["glossinessFactor"]) : unit(pbr["roughnessFactor"]);
    if (field["emissiveFactor"])
        material.emissive = field["emissiveFactor"].vector<3>();
    material.emissive *= number(field["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"], 1);
    material.normalScale = number(field["normalTexture"]["scale"], 1);
    material.occlusionStrength = unit(field["occlusionTexture"]["strength"]);
    material.alphaMode = AlphaMode(field["alphaMode"].choice(std::array{"OPAQUE", "MASK", "BLEND"}, 0));
    material.alphaCutoff = number(field["alphaCutoff"], 0.5);
    material.doubleSided = field["doubleSided"].flag(false);
    material.unlit = bool(field["extensions"]["KHR_materials_unlit"]);
    return material;
}

void collectMapPlaces(const Json& object, const Json::json_pointer& place, std::vector<std::string>& places)
{
    for (const auto& [key, value] : object.items()) {
        if (!value.is_object() || key == "extras")
            continue;
        if (key.ends_with("Texture") && value.contains("index"))
            places.push_back((place / key).to_string());
        else
            collectMapPlaces(value, place / key, places);
    }
}

} // namespace

std::vector<Material> readMaterials(const GltfAsset& asset, Warnings& warnings, const Progress& progress)
{
    const std::vector<DecodedImage> images = decodeImages(asset, progress);
    std::vector<Material> materials;
    for (const JsonField& field : asset["materials"].items()) {
        Material& material = materials.emplace_back(factorsOf(field));
        for (const std::string& place : mapPlaces(field)) {
            const JsonField info(field.json().at(Json::json_pointer(place)),
                                 (field.place() + QString::fromStdString(place).replace('/', '.')).toStdString());
            const JsonField texture = asset["textures"].element(info["index"]);
            const JsonField transform = info["extensions"]["KHR_texture_transform"];
            material.maps.push_back({roleAt(place, bool(field["extensions"][specularGlossinessExtension])), place,
                                     imageOf(asset, texture, images, warnings), samplerOf(asset, texture),
                                     uvSetOf(info), textureTransform(transform)});
        }
    }
    return materials;
}

std::vector<std::string> mapPlaces(const JsonField& material)
{
    std::vector<std::string> places;
    if (!material.keys().empty())
        collectMapPlaces(material.json(), Json::json_pointer(), places);
    return places;
}

int uvSetOf(const JsonField& reference)
{
    return int(reference["extensions"]["KHR_texture_transform"]["texCoord"].integer(
        0, 255, reference["texCoord"].integer(0, 255, 0)));
}

void eraseMap(Json& material, const std::string& place)
{
    const Json::json_pointer pointer(place);
    if (material.contains(pointer))
        material[pointer.parent_pointer()].erase(pointer.back());
}

} // namespace daub
