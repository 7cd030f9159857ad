#include "core/gltf/asset.h"

#include "core/base/io/bytes.h"
#include "core/base/io/files.h"
#include "core/base/version.h"

#include <QtEndian>

namespace daub {

namespace {

constexpr quint32 jsonChunk = 0x4E4F534A;
constexpr quint32 binaryChunk = 0x004E4942;
constexpr qsizetype headerBytes = 12;
constexpr qsizetype chunkHeaderBytes = 8;

qsizetype paddingAfter(qsizetype length)
{
    return (4 - length % 4) % 4;
}

int wrapCode(Wrap wrap)
{
    return wrap == Wrap::Clamp ? 33071 : wrap == Wrap::Mirror ? 33648 : 10497;
}

} // namespace

int GltfAsset::add(const char* list, Json object)
{
    const auto index = int((*this)[list].size());
    json[list].push_back(std::move(object));
    return index;
}

void GltfAsset::addChild(int node, int child)
{
    const std::size_t siblings = (*this)["nodes"].element(node)["children"].size();
    json["nodes"][node]["children"][siblings] = child;
}

qsizetype GltfAsset::addBytes(QByteArrayView bytes)
{
    binary.append(paddingAfter(binary.size()), '\0');
    const qsizetype offset = binary.size();
    if (offset + bytes.size() >= maxFileBytes)
        throw Error(Tr::tr("the data is more than the %1 that a .glb can hold").arg(formatBytes(maxFileBytes)));
    binary.append(bytes);
    return offset;
}

int GltfAsset::addView(QByteArrayView bytes)
{
    return add("bufferViews", {{"buffer", 0}, {"byteOffset", addBytes(bytes)}, {"byteLength", bytes.size()}});
}

int GltfAsset::addTexture(const QString& name, const QByteArray& imageFile, const Sampler& sampler)
{
    constexpr int nearest = 9728;
    constexpr int linear = 9729;
    constexpr int trilinear = 9987;
    const Json wanted = {{"magFilter", sampler.magnifyNearest ? nearest : linear},
                         {"minFilter", trilinear},
                         {"wrapS", wrapCode(sampler.wrapU)},
                         {"wrapT", wrapCode(sampler.wrapV)}};
    const Json& samplers = json["samplers"];
    const auto known = std::ranges::find(samplers, wanted);
    const int samplerIndex = known == samplers.end() ? add("samplers", wanted) : int(known - samplers.begin());
    const int image = add("images", {{"name", name.toStdString()},
                                     {"mimeType", gltfMediaType(imageFile).toStdString()},
                                     {"bufferView", addView(imageFile)}});
    return add("textures", {{"source", image}, {"sampler", samplerIndex}});
}

QByteArrayView GltfAsset::viewBytes(const JsonField& view) const
{
    const qsizetype offset = view["byteOffset"].integer(0, binary.size(), 0);
    return QByteArrayView(binary).sliced(offset, view["byteLength"].integer(0, binary.size() - offset));
}

void GltfAsset::forEachPrimitive(const std::function<void(Json&, const JsonField&)>& visit)
{
    for (std::size_t mesh = 0; mesh < (*this)["meshes"].size(); ++mesh) {
        const std::vector<JsonField> primitives = (*this)["meshes"].element(mesh)["primitives"].items();
        for (std::size_t index = 0; index < primitives.size(); ++index)
            visit(json["meshes"][mesh]["primitives"][index], primitives[index]);
    }
}

void GltfAsset::useExtension(const char* name)
{
    if (Json& used = json["extensionsUsed"]; std::ranges::find(used, Json(name)) == used.end())
        used.push_back(name);
}

void GltfAsset::dropExtension(const char* name)
{
    for (const char* list : {"extensionsUsed", "extensionsRequired"}) {
        if ((*this)[list].size() == 0)
            continue;
        std::erase(json[list].get_ref<Json::array_t&>(), Json(name));
        if (json[list].empty())
            json.erase(list);
    }
}

GltfAsset emptyAsset()
{
    GltfAsset asset;
    asset.json["asset"] = {{"version", "2.0"}, {"generator", "Daub " + version().toStdString()}};
    asset.json["scene"] = asset.add("scenes", Json::object());
    return asset;
}

void eraseExtension(Json& object, const std::string& name)
{
    if (!object.contains("extensions") || !object["extensions"].contains(name))
        return;
    object["extensions"].erase(name);
    if (object["extensions"].empty())
        object.erase("extensions");
}

bool isGlb(const QByteArray& file)
{
    return file.startsWith("glTF");
}

GlbChunks splitGlb(const QByteArray& file)
{
    const auto wordAt = [&](qsizetype offset) {
        return qsizetype(qFromLittleEndian<quint32>(QByteArrayView(file).sliced(offset, 4).data()));
    };
    if (!isGlb(file) || file.size() < headerBytes)
        throw Error(Tr::tr("the file has no complete .glb header"));
    if (wordAt(4) != 2)
        throw Error(Tr::tr("this is glTF version %1, and only version 2 can be read").arg(wordAt(4)));
    const qsizetype length = wordAt(8);
    if (length > file.size())
        throw Error(Tr::tr("the file is truncated: it has %1 of its %2 bytes").arg(file.size()).arg(length));

    GlbChunks chunks;
    for (qsizetype offset = headerBytes; offset + chunkHeaderBytes <= length;) {
        const qsizetype start = offset + chunkHeaderBytes;
        const qsizetype size = wordAt(offset);
        if (size > length - start)
            throw Error(Tr::tr("a chunk reaches past the end of the file"));
        if (wordAt(offset + 4) == jsonChunk && offset == headerBytes)
            chunks.json = file.sliced(start, size);
        else if (wordAt(offset + 4) == binaryChunk && chunks.binary.isNull())
            chunks.binary = QByteArrayView(file).sliced(start, size);
        offset = start + size;
    }
    if (chunks.json.isEmpty())
        throw Error(Tr::tr("the file does not start with a JSON chunk"));
    return chunks;
}

QByteArrayList toGlb(GltfAsset asset)
{
    asset.json["buffers"][0]["byteLength"] = asset.binary.size();
    QByteArray text = dumpJson(asset.json);
    text.append(paddingAfter(text.size()), ' ');
    const QByteArray padding(paddingAfter(asset.binary.size()), '\0');
    const qsizetype binaryBytes = asset.binary.size() + padding.size();
    const qsizetype length = headerBytes + 2 * chunkHeaderBytes + text.size() + binaryBytes;
    if (length >= maxFileBytes)
        throw Error(Tr::tr("the data is more than the %1 that a .glb can hold").arg(formatBytes(maxFileBytes)));
    return {"glTF" + littleEndianWords({2, length, text.size(), jsonChunk}), text,
            littleEndianWords({binaryBytes, binaryChunk}), asset.binary, padding};
}

} // namespace daub
