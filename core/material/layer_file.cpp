#include "core/material/layer_file.h"

#include "core/base/io/files.h"
#include "core/base/io/zip.h"
#include "core/material/layer_json.h"

#include <nlohmann/json.hpp>

namespace daub {

namespace {

constexpr int layerFileVersion = 1;

} // namespace

void saveLayer(const Layer& layer, const QString& path)
{
    std::vector<ZipSource> entries;
    std::map<TexturePtr, QString> parts;
    Json json = layerToJson(layer, [&](const TexturePtr& image) {
        const auto [part, isNew] = parts.try_emplace(image, QString("textures/%1").arg(parts.size()));
        if (isNew)
            entries.push_back(ZipSource::of(part->second, {image->bytes}, false));
        // An image is written as an array, since an object in that place would be read as a ChannelMap.
        return Json::array(
            {part->second.toStdString(), image->name.toStdString(), image->orientation == Orientation::Upright});
    });
    json.update({{"version", layerFileVersion}, {"hidden", false}, {"locked", false}});
    entries.push_back(ZipSource::of("layer.json", {dumpJson(json, 1)}));
    aboutFile(path, [&] { streamFile(path, [&](QIODevice& file) { writeZip(entries, file); }); });
}

Layer loadLayer(const QString& path)
{
    return aboutFile(path, [&] {
        ZipReader zip(readFile(path));
        const Json json = parseJson(zip.read("layer.json"));
        const JsonField root(json);
        if (root["version"].integer(1, INT32_MAX) > layerFileVersion)
            throw Error(Tr::tr("the layer needs a newer Daub"));

        std::map<QString, TexturePtr> images;
        const auto readImage = [&](const JsonField& field) {
            TexturePtr& image = images[field.element(0).text()];
            if (!image)
                image = decodeTexture(field.element(1).text(), zip.read(field.element(0).text()), {},
                                      field.element(2).flag(false) ? Orientation::Upright : Orientation::AsStored);
            return image;
        };
        return layerFromJson(root, readImage, {.id = {1}});
    });
}

} // namespace daub
