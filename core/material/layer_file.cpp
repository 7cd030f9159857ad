#include "core/material/layer_file.h"

#include "core/base/io/files.h"
#include "core/base/io/zip.h"
#include "core/material/layer_json.h"

#include <nlohmann/json.hpp>

namespace daub {

namespace {

constexpr int layerFileVersion = 1;

/// A zip of layers' JSON and their images, each of which is stored once.
class LayerFileWriter {
public:
    Json jsonOf(const Layer& layer)
    {
        Json json = layerToJson(layer, [this](const TexturePtr& image) {
            const auto [part, isNew] = m_parts.try_emplace(image, QString("textures/%1").arg(m_parts.size()));
            if (isNew)
                m_entries.push_back(ZipSource::of(part->second, {image->bytes}, false));
            // An image is written as an array, since an object in that place would be read as a ChannelMap.
            return Json::array(
                {part->second.toStdString(), image->name.toStdString(), image->orientation == Orientation::Upright});
        });
        json.update({{"hidden", false}, {"locked", false}});
        return json;
    }

    void write(const QString& path, const QString& part, Json root)
    {
        root["version"] = layerFileVersion;
        m_entries.push_back(ZipSource::of(part, {dumpJson(root, 1)}));
        aboutFile(path, [&] { streamFile(path, [&](QIODevice& file) { writeZip(m_entries, file); }); });
    }

private:
    std::vector<ZipSource> m_entries;
    std::map<TexturePtr, QString> m_parts;
};

/// Returns `read(root, readImage)`, for the JSON in `part`.
template <class Read>
auto readLayerFile(const QString& path, const QString& part, const Read& read)
{
    return aboutFile(path, [&] {
        ZipReader zip(readFile(path));
        const Json json = parseJson(zip.read(part));
        const JsonField root(json);
        if (root["version"].integer(1, INT32_MAX) > layerFileVersion)
            throw Error(Tr::tr("the layer needs a newer Daub"));

        std::map<QString, TexturePtr> images;
        return read(root, [&](const JsonField& field) {
            TexturePtr& image = images[field.element(0).text()];
            if (!image)
                image = decodeTexture(field.element(1).text(), zip.read(field.element(0).text()), {},
                                      field.element(2).flag(false) ? Orientation::Upright : Orientation::AsStored);
            return image;
        });
    });
}

Layer wholeLayerFrom(const JsonField& field, const ImageReader& readImage)
{
    return layerFromJson(field, readImage, {.id = {1}});
}

} // namespace

void saveLayer(const Layer& layer, const QString& path)
{
    LayerFileWriter writer;
    writer.write(path, "layer.json", writer.jsonOf(layer));
}

void saveLayerStack(const std::vector<Layer>& layers, const QString& path)
{
    LayerFileWriter writer;
    Json root;
    for (const Layer& layer : layers)
        root["layers"].push_back(writer.jsonOf(layer));
    writer.write(path, "stack.json", std::move(root));
}

Layer loadLayer(const QString& path)
{
    return readLayerFile(path, "layer.json", wholeLayerFrom);
}

std::vector<Layer> loadLayerStack(const QString& path)
{
    return readLayerFile(path, "stack.json", [](const JsonField& root, const ImageReader& readImage) {
        std::vector<Layer> layers;
        for (const JsonField& field : root["layers"].items())
            layers.push_back(wholeLayerFrom(field, readImage));
        return layers;
    });
}

} // namespace daub
