#include "core/gltf/reader.h"

#include "core/base/files.h"
#include "core/base/memory.h"
#include "core/gltf/accessor.h"
#include "core/gltf/builder.h"
#include "core/gltf/compression.h"
#include "core/gltf/external_files.h"

namespace daub {

namespace {

constexpr const char* meshoptExtension = "EXT_meshopt_compression";
constexpr const char* instancingExtension = "EXT_mesh_gpu_instancing";
constexpr std::int64_t maxInstances = 1'000'000;

/// Moves every buffer view into the asset's one buffer.
void embedViews(GltfAsset& asset, QByteArrayView binaryChunk, FileFinder* files)
{
    std::map<QString, QByteArray> loaded;
    const auto bytesOf = [&](const JsonField& range) {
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
    reserveToFill(asset.binary, binaryChunk.size());

    for (std::size_t index = 0; index < asset["bufferViews"].size(); ++index) {
        const JsonField field = asset["bufferViews"].element(index);
        const JsonField meshopt = field["extensions"][meshoptExtension];
        const QByteArray decoded = meshopt ? decodeMeshopt(meshopt, bytesOf(meshopt)) : QByteArray();
        const QByteArrayView bytes = meshopt ? decoded : bytesOf(field);
        Json& view = asset.json["bufferViews"][index];
        view.update({{"buffer", 0}, {"byteOffset", asset.addBytes(bytes)}, {"byteLength", bytes.size()}});
        eraseExtension(view, meshoptExtension);
    }
    asset.dropExtension(meshoptExtension);

    const bool hasBuffer = asset["buffers"].size() > 0 && !asset["buffers"].element(0).keys().empty();
    Json buffer = hasBuffer ? asset["buffers"].element(0).json() : Json::object();
    buffer.erase("uri");
    eraseExtension(buffer, meshoptExtension);
    asset.json["buffers"] = Json::array({buffer});
}

/// One node for each instance that `node` draws.
std::vector<Json> instanceNodes(const GltfAsset& asset, const JsonField& node)
{
    const JsonField attributes = node["extensions"][instancingExtension]["attributes"];
    std::vector<Json> instances;
    for (const std::string& semantic : attributes.keys()) {
        const JsonField accessor = asset["accessors"].element(attributes[semantic]);
        if (instances.empty())
            instances.resize(accessor["count"].integer(1, maxInstances), {{"mesh", node["mesh"].json()}});
        if (semantic != "TRANSLATION" && semantic != "ROTATION" && semantic != "SCALE")
            continue;

        const std::vector<glm::vec4> values = readElements(asset, accessor).toVectors<4>();
        if (values.size() != instances.size())
            attributes.fail(Tr::tr("differ in their number of elements"));
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (semantic == "ROTATION")
                instances[index]["rotation"] = components(glm::normalize(glm::dvec4(values[index])));
            else
                instances[index][semantic == "SCALE" ? "scale" : "translation"] = components(glm::vec3(values[index]));
        }
    }
    return instances;
}

void expandInstances(GltfAsset& asset)
{
    const std::size_t authoredNodes = asset["nodes"].size();
    for (std::size_t index = 0; index < authoredNodes; ++index) {
        const JsonField node = asset["nodes"].element(index);
        if (!node["extensions"][instancingExtension])
            continue;
        for (Json& instance : instanceNodes(asset, node))
            asset.addChild(int(index), asset.add("nodes", std::move(instance)));
        if (asset["nodes"].size() - authoredNodes > maxInstances)
            throw Error(Tr::tr("the level has more than the limit of %1 instances").arg(maxInstances));
        for (const char* moved : {"mesh", "weights"})
            asset.json["nodes"][index].erase(moved);
        eraseExtension(asset.json["nodes"][index], instancingExtension);
    }
    asset.dropExtension(instancingExtension);
}

/// glTF's default material is pure metal, which nobody who leaves it out means.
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
    GltfAsset asset{parseJson(chunks.json)};
    if (!asset.json.contains("asset"))
        throw Error(Tr::tr("this is not a glTF file: it has no \"asset\""));
    // Before 1.0 it was a number.
    const JsonField stated = asset["asset"]["version"];
    if (const QString version = stated.json().is_number() ? dumpJson(stated.json()) : stated.text();
        !version.startsWith('2'))
        throw Error(Tr::tr("this is glTF version %1, and only version 2 can be read").arg(version));
    for (const JsonField& required : asset["extensionsRequired"].items())
        if (required.text() == "KHR_meshopt_compression")
            throw Error(Tr::tr("the file needs the extension %1, which is not supported").arg(required.text()));

    embedViews(asset, chunks.binary, files);
    embedImages(asset, files, warnings);
    decodeDraco(asset);
    for (const JsonField& accessor : asset["accessors"].items())
        checkAccessor(asset, accessor);
    expandInstances(asset);
    giveMaterials(asset);
    return asset;
}

} // namespace daub
