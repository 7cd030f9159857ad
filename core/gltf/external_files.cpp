#include "core/gltf/external_files.h"

#include "core/base/foreign_text.h"
#include "core/base/io/file_finder.h"
#include "core/base/io/files.h"
#include "core/gltf/material_reader.h"

#include <QStringView>

#include <set>

namespace daub {

namespace {

bool holdsData(const QString& uri)
{
    return uri.startsWith("data:");
}

QString pathOf(const QString& uri)
{
    return nameFromBytes(QByteArray::fromPercentEncoding(uri.toUtf8())).replace('\\', '/');
}

QByteArray readImage(const QString& uri, FileFinder* files)
{
    return holdsData(uri) || !files ? readBuffer(uri, files) : readFile(files->findTexture(pathOf(uri)));
}

/// The images that a texture's extension names, which may be in a format of that extension's own.
std::set<Json> extensionImages(const GltfAsset& asset)
{
    std::set<Json> images;
    for (const JsonField& texture : asset["textures"].items())
        for (const std::string& name : texture["extensions"].keys())
            if (const JsonField source = texture["extensions"][name]["source"])
                images.insert(source.json());
    return images;
}

struct ImageFile {
    QByteArray bytes;
    QString mediaType;
};

/// `bytes` if glTF allows their format, and otherwise their pixels as a PNG. Throws unless they are a complete image.
ImageFile admitted(const QByteArray& bytes, bool isForExtension)
{
    if (bytes.isEmpty())
        throw Error(Tr::tr("the file is empty"));
    if (isForExtension && bytes.startsWith(QByteArrayView("DDS \x7C\0\0\0", 8)))
        return {bytes, "image/vnd-ms.dds"};
    if (isForExtension && bytes.mid(4, 7) == "ftypavi")
        return {bytes, "image/avif"};
    checkImageIsWhole(bytes);
    if (const QString type = gltfMediaType(bytes); !type.isEmpty())
        return {bytes, type};
    return {makeTexture({}, decodeImage(bytes))->bytes, "image/png"};
}

/// Removes from the materials each map whose images are all missing.
void dropMapsOf(GltfAsset& asset, const std::set<Json>& missingImages)
{
    std::set<Json> deadTextures;
    for (std::size_t index = 0; index < asset["textures"].size(); ++index) {
        Json& texture = asset.json["textures"][index];
        bool hasImage = texture.contains("source") && !missingImages.contains(texture["source"]);
        for (const std::string& name : JsonField(texture)["extensions"].keys()) {
            const JsonField source = JsonField(texture)["extensions"][name]["source"];
            if (source && missingImages.contains(source.json())) {
                texture.emplace("source", source.json());
                eraseExtension(texture, name);
            } else if (source) {
                hasImage = true;
            }
        }
        if (!hasImage)
            deadTextures.insert(index);
    }
    for (std::size_t index = 0; index < asset["materials"].size(); ++index) {
        Json& material = asset.json["materials"][index];
        for (const std::string& place : mapPlaces(asset["materials"].element(index)))
            if (deadTextures.contains(material[Json::json_pointer(place)]["index"]))
                eraseMap(material, place);
    }
}

/// Wipes a view that held an image, unless geometry lies in it too.
void wipeView(GltfAsset& asset, const JsonField& reference)
{
    for (const JsonField& accessor : asset["accessors"].items())
        if (accessor["bufferView"] && accessor["bufferView"].json() == reference.json())
            return;
    const QByteArrayView bytes = asset.viewBytes(asset["bufferViews"].element(reference));
    const qsizetype offset = bytes.data() - asset.binary.constData();
    std::fill_n(asset.binary.begin() + offset, bytes.size(), '\0');
}

} // namespace

QByteArray readBuffer(const QString& uri, FileFinder* files)
{
    if (holdsData(uri))
        return QByteArray::fromBase64(QStringView(uri).sliced(uri.indexOf(',') + 1).toLatin1());
    if (!files)
        throw Error(Tr::tr("the file is not embedded"), pathOf(uri));
    return readFile(files->findWithin(pathOf(uri)));
}

void dropPrivateFolders(GltfAsset& asset)
{
    for (const char* list : {"buffers", "images", "textures"})
        for (std::size_t index = 0; index < asset[list].size(); ++index)
            if (Json& object = asset.json[list][index]; object.contains("name") && object["name"].is_string())
                object["name"] = withoutPrivateFolders(QString::fromStdString(object["name"])).toStdString();
}

void embedImages(GltfAsset& asset, FileFinder* files, Warnings& warnings)
{
    const std::set<Json> forExtensions = extensionImages(asset);
    std::set<Json> missing;
    for (std::size_t index = 0; index < asset["images"].size(); ++index) {
        const JsonField field = asset["images"].element(index);
        const QString uri = field["uri"].text("");
        // What a project already holds stays as it is.
        if (!field["uri"] && !files)
            continue;
        const QString name = uri.isEmpty() || holdsData(uri) ? field.place() : pathOf(uri);
        const QByteArray held = field["uri"] || !field["bufferView"]
                                    ? QByteArray()
                                    : asset.viewBytes(asset["bufferViews"].element(field["bufferView"])).toByteArray();
        ImageFile file;
        try {
            const QByteArray bytes = field["uri"] ? readImage(uri, files) : held;
            file = aboutFile(name, [&] { return admitted(bytes, forExtensions.contains(index)); });
        } catch (const Error& error) {
            warnings << Tr::tr("A texture is left out: %1.").arg(error.message());
            missing.insert(index);
            // A blank image replaces the missing one, so that later images keep their indices.
            file = {makeTexture({}, ColorBitmap({1, 1}, {255, 255, 255, 255}))->bytes, "image/png"};
        }
        Json& image = asset.json["images"][index];
        image["mimeType"] = file.mediaType.toStdString();
        if (file.bytes == held)
            continue;
        if (!held.isEmpty())
            wipeView(asset, field["bufferView"]);
        image["bufferView"] = asset.addView(file.bytes);
        image.erase("uri");
        if (!uri.isEmpty() && !holdsData(uri))
            image.emplace("name", name.section('/', -1).toStdString());
    }
    if (!missing.empty())
        dropMapsOf(asset, missing);
}

} // namespace daub
