#include "core/gltf/reader.h"

#include "core/base/foreign_text.h"
#include "core/base/io/files.h"
#include "core/gltf/accessor.h"
#include "core/gltf/builder.h"
#include "core/gltf/compression.h"
#include "core/gltf/external_files.h"
#include "core/gltf/instancing.h"
#include "core/gltf/node_notes.h"
#include "core/gltf/skin_weights.h"

namespace daub {

namespace {

constexpr std::array meshoptExtensions{"KHR_meshopt_compression", "EXT_meshopt_compression"};

/// Moves every buffer view into the asset's one buffer.
void embedViews(GltfAsset& asset, QByteArrayView binaryChunk, FileFinder* files)
{
    std::map<QString, QByteArray> loaded;
    const auto bytesIn = [&](const JsonField& range) {
        const JsonField buffer = asset["buffers"].element(range["buffer"]);
        if (buffer["uri"] && !loaded.contains(buffer.place()))
            loaded[buffer.place()] = readBuffer(buffer["uri"].text(), files);
        const QByteArrayView bytes = buffer["uri"] ? loaded[buffer.place()] : binaryChunk;
        const qsizetype offset = range["byteOffset"].integer(0, maxFileBytes, 0);
        const qsizetype length = range["byteLength"].integer(0, maxFileBytes);
        if (offset + length > bytes.size())
            range.fail(Tr::tr("reaches past the end of its buffer"));
        return bytes.sliced(offset, length);
    };

    // Views may overlap, so a small file can ask for any amount.
    qint64 total = 0;
    for (const JsonField& view : asset["bufferViews"].items())
        if (total += view["byteLength"].integer(0, maxFileBytes, 0); total >= maxFileBytes)
            throw Error(Tr::tr("the data is more than the %1 that a .glb can hold").arg(formatBytes(maxFileBytes)));
    asset.binary.reserve(binaryChunk.size());

    for (std::size_t index = 0; index < asset["bufferViews"].size(); ++index) {
        const JsonField field = asset["bufferViews"].element(index);
        const JsonField extensions = field["extensions"];
        const JsonField meshopt = extensions[meshoptExtensions[extensions[meshoptExtensions[0]] ? 0 : 1]];
        const QByteArray decoded = meshopt ? decodeMeshopt(meshopt, bytesIn(meshopt)) : QByteArray();
        const QByteArrayView bytes = meshopt ? decoded : bytesIn(field);
        Json& view = asset.json["bufferViews"][index];
        view.update({{"buffer", 0}, {"byteOffset", asset.addBytes(bytes)}, {"byteLength", bytes.size()}});
        for (const char* extension : meshoptExtensions)
            eraseExtension(view, extension);
    }

    const bool hasBuffer = asset["buffers"].size() > 0 && !asset["buffers"].element(0).keys().empty();
    Json buffer = hasBuffer ? asset["buffers"].element(0).json() : Json::object();
    buffer.erase("uri");
    for (const char* extension : meshoptExtensions) {
        eraseExtension(buffer, extension);
        asset.dropExtension(extension);
    }
    asset.json["buffers"] = Json::array({buffer});
}

/// Gives a plain material to primitives that have none. glTF's default is pure metal, which authors do not intend.
void giveMaterials(GltfAsset& asset)
{
    std::optional<int> plain;
    asset.forEachPrimitive([&](Json& primitive, const JsonField& field) {
        if (field["material"])
            return;
        if (!plain)
            plain = asset.add("materials", plainMaterial("Default", {0.8, 0.8, 0.8, 1}, 0.8));
        primitive["material"] = *plain;
    });
}

} // namespace

GltfAsset importGltf(const QByteArray& file, FileFinder* files, Warnings& warnings)
{
    const GlbChunks chunks = isGlb(file) ? splitGlb(file) : GlbChunks{file, {}};
    // glTF demands UTF-8, but some exporters write names in the system's code page.
    const QByteArray text = withoutByteOrderMark(chunks.json);
    const bool isUtf8 = text.isValidUtf8();
    GltfAsset asset{parseJson(isUtf8 ? text : escapeNonUtf8(text))};
    if (!isUtf8)
        warnings << nonUtf8Warning();
    if (!asset.json.contains("asset"))
        throw Error(Tr::tr("this is not a glTF file: it has no \"asset\""));
    // Before glTF 1.0 the version was a number, not a string.
    const JsonField stated = asset["asset"]["version"];
    if (const QString version = stated.json().is_number() ? dumpJson(stated.json()) : stated.text();
        !version.startsWith('2'))
        throw Error(Tr::tr("this is glTF version %1, and only version 2 can be read").arg(version));
    if (files)
        dropNodeNotes(asset);

    embedViews(asset, chunks.binary, files);
    embedImages(asset, files, warnings);
    dropPrivateFolders(asset);
    decodeDraco(asset);
    for (const JsonField& accessor : asset["accessors"].items())
        checkAccessor(asset, accessor);
    normaliseSkinWeights(asset);
    expandInstances(asset);
    giveMaterials(asset);
    return asset;
}

} // namespace daub
