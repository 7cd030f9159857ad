#include "core/gltf/compressed_glb.h"

#include "core/base/geometry.h"
#include "core/base/parallel.h"
#include "core/gltf/accessor.h"

#include <QtEndian>

#include <meshoptimizer.h>

#include <map>
#include <mutex>
#include <set>

namespace daub {

namespace {

constexpr const char* meshoptExtension = "EXT_meshopt_compression";

/// What a mesh reads an accessor as.
enum class MeshData { Positions, Directions, Uvs, ExactValues, Triangles, Indices };

MeshData meshDataOf(const std::string& semantic)
{
    if (semantic == "NORMAL" || semantic == "TANGENT")
        return MeshData::Directions;
    if (semantic.starts_with("TEXCOORD_"))
        return MeshData::Uvs;
    return semantic == "POSITION" ? MeshData::Positions : MeshData::ExactValues;
}

std::map<std::size_t, MeshData> accessorsOfMeshes(const GltfAsset& asset)
{
    std::map<std::size_t, MeshData> found;
    const auto note = [&](const JsonField& reference, MeshData use, MeshData safest) {
        if (const auto entry = found.try_emplace(reference.integer(0, INT_MAX), use).first; entry->second != use)
            entry->second = safest;
    };
    for (const JsonField& mesh : asset["meshes"].items()) {
        for (const JsonField& primitive : mesh["primitives"].items()) {
            // Joints may scale a mesh by any amount.
            const bool isSkinned = bool(primitive["attributes"]["JOINTS_0"]);
            for (const std::string& semantic : primitive["attributes"].keys())
                note(primitive["attributes"][semantic], isSkinned ? MeshData::ExactValues : meshDataOf(semantic),
                     MeshData::ExactValues);
            for (const JsonField& target : primitive["targets"].items())
                for (const std::string& semantic : target.keys())
                    note(target[semantic], MeshData::ExactValues, MeshData::ExactValues);
            constexpr int triangles = 4;
            if (primitive["indices"])
                note(primitive["indices"],
                     primitive["mode"].integer(0, 6, triangles) == triangles ? MeshData::Triangles : MeshData::Indices,
                     MeshData::Indices);
        }
    }
    return found;
}

/// The accessors that only the meshes of `earlier` used.
std::set<std::size_t> abandonedAccessors(const GltfAsset& asset, const GltfAsset& earlier)
{
    std::set<std::size_t> abandoned;
    for (const auto& [index, use] : accessorsOfMeshes(earlier))
        abandoned.insert(index);
    for (const auto& [index, use] : accessorsOfMeshes(asset))
        abandoned.erase(index);
    for (const JsonField& animation : asset["animations"].items())
        for (const JsonField& sampler : animation["samplers"].items())
            abandoned.erase(sampler["output"].integer(0, INT_MAX));
    return abandoned;
}

void addViewsOf(const JsonField& accessor, std::set<std::size_t>& views)
{
    for (const JsonField& owner : {accessor, accessor["sparse"]["indices"], accessor["sparse"]["values"]})
        if (owner["bufferView"])
            views.insert(owner["bufferView"].integer(0, INT_MAX));
}

/// A number as the extension's EXPONENTIAL filter holds it.
struct RoundedFloat {
    RoundedFloat(double value, int leastExponent)
        : exponent(std::clamp(std::max(leastExponent, value == 0 ? INT_MIN : std::ilogb(value) - 21), -100, 100)),
          mantissa(std::int32_t(std::clamp(std::round(std::ldexp(value, -exponent)), -8e6, 8e6)))
    {
    }

    std::uint32_t bits() const { return std::uint32_t(exponent) << 24 | (std::uint32_t(mantissa) & 0xFFFFFF); }
    double value() const { return std::ldexp(mantissa, exponent); }

    int exponent;
    std::int32_t mantissa;
};

/// The power of two that the values may be rounded to. None if they must stay exact.
std::optional<int> roundingOf(MeshData use, const Elements& elements, double positionStep)
{
    if (use == MeshData::ExactValues || elements.format.type != ComponentType::Float)
        return {};
    if (use != MeshData::Uvs)
        return use == MeshData::Positions ? std::ilogb(positionStep) : -9;
    // That is a sixteenth of a pixel in the largest atlas. UVs that repeat a texture many times are in metres, or near
    // it.
    Box2 bounds;
    for (const glm::vec2& uv : elements.toVectors<2>())
        bounds.add(uv);
    return std::ilogb(std::clamp(std::max(bounds.size().x, bounds.size().y) / 4, 1.0, 64.0)) - 16;
}

/// An accessor with a compressed view of its own. The view does not yet say where its bytes lie.
struct PackedAccessor {
    Json accessor;
    Json view;
    QByteArray bytes;
};

/// `plain` holds only the uncompressed view of `written`. `encode` fills a buffer of `mostBytes`, and returns its size.
template <class Encode>
PackedAccessor packed(Json accessor, const GltfAsset& plain, const Json& written, const char* mode,
                      std::size_t mostBytes, const Encode& encode)
{
    accessor.erase("byteOffset");
    accessor.erase("sparse");
    accessor.update(written);
    PackedAccessor result{accessor, plain.json["bufferViews"][0], QByteArray(qsizetype(mostBytes), '\0')};
    result.bytes.truncate(qsizetype(encode(reinterpret_cast<unsigned char*>(result.bytes.data()), mostBytes)));
    const qsizetype count = written["count"];
    result.view["extensions"][meshoptExtension] = {{"buffer", 0},
                                                   {"byteLength", result.bytes.size()},
                                                   {"byteStride", plain.binary.size() / count},
                                                   {"count", count},
                                                   {"mode", mode}};
    return result;
}

PackedAccessor packedIndices(const GltfAsset& asset, const JsonField& accessor, MeshData use)
{
    const std::vector<std::uint32_t> indices = readIndices(asset, accessor);
    const std::size_t vertexCount = std::size_t(std::ranges::max(indices)) + 1;
    const bool areTriangles = use == MeshData::Triangles && indices.size() % 3 == 0;
    GltfAsset plain;
    const Json written = writeIndices(plain, indices);
    const auto bound = areTriangles ? meshopt_encodeIndexBufferBound : meshopt_encodeIndexSequenceBound;
    return packed(accessor.json(), plain, written, areTriangles ? "TRIANGLES" : "INDICES",
                  bound(indices.size(), vertexCount), [&](unsigned char* buffer, std::size_t size) {
                      return areTriangles ? meshopt_encodeIndexBuffer(buffer, size, indices.data(), indices.size())
                                          : meshopt_encodeIndexSequence(buffer, size, indices.data(), indices.size());
                  });
}

PackedAccessor packedVertices(const GltfAsset& asset, const JsonField& accessor, MeshData use, double positionStep)
{
    Elements elements = readElements(asset, accessor);
    const std::size_t count = elements.count();
    const std::optional<int> rounding = roundingOf(use, elements, positionStep);
    GltfAsset plain;
    Json written = writeAttribute(plain, {}, std::move(elements));
    if (rounding) {
        for (char *word = plain.binary.data(), *end = word + plain.binary.size(); word < end; word += sizeof(float))
            qToLittleEndian(RoundedFloat(qFromLittleEndian<float>(word), *rounding).bits(), word);
        for (const char* key : {"min", "max"})
            for (const JsonField& limit : accessor[key].items())
                written[key].push_back(RoundedFloat(float(limit.json()), *rounding).value());
    }
    const std::size_t stride = plain.binary.size() / count;
    PackedAccessor result =
        packed(accessor.json(), plain, written, "ATTRIBUTES", meshopt_encodeVertexBufferBound(count, stride),
               [&](unsigned char* buffer, std::size_t size) {
                   return meshopt_encodeVertexBuffer(buffer, size, plain.binary.constData(), count, stride);
               });
    if (rounding)
        result.view["extensions"][meshoptExtension]["filter"] = "EXPONENTIAL";
    return result;
}

/// Gives the asset a buffer without the data of the `dropped` accessors, and returns the views that this frees. They
/// keep their places in the list, since unknown extensions may hold the numbers of later ones.
std::set<std::size_t> dropData(GltfAsset& asset, const std::set<std::size_t>& dropped)
{
    std::set<std::size_t> freed;
    std::set<std::size_t> needed;
    for (std::size_t index = 0; const JsonField& accessor : asset["accessors"].items())
        addViewsOf(accessor, dropped.contains(index++) ? freed : needed);
    std::erase_if(freed, [&](std::size_t view) { return needed.contains(view); });
    for (const std::size_t index : dropped)
        asset.json["accessors"][index] = {
            {"componentType", int(ComponentType::Float)}, {"count", 1}, {"type", "SCALAR"}};

    GltfAsset kept;
    for (std::size_t index = 0; index < asset["bufferViews"].size(); ++index) {
        Json& view = asset.json["bufferViews"][index];
        if (freed.contains(index))
            view = {{"buffer", 0}, {"byteLength", 1}};
        else
            view["byteOffset"] = kept.addBytes(asset.viewBytes(JsonField(view)));
    }
    asset.binary = kept.binary;
    return freed;
}

} // namespace

QByteArrayList toCompressedGlb(GltfAsset asset, const GltfAsset& earlier, double positionStep)
{
    // These are the versions that the extension names. They are settings of the whole library.
    static std::once_flag areVersionsSet;
    std::call_once(areVersionsSet, [] {
        meshopt_encodeVertexVersion(0);
        meshopt_encodeIndexVersion(1);
    });

    std::vector<std::pair<std::size_t, MeshData>> jobs;
    std::ranges::copy_if(accessorsOfMeshes(asset), std::back_inserter(jobs), [&](const auto& entry) {
        return asset["accessors"].element(std::int64_t(entry.first))["count"].integer(0, INT_MAX) > 0;
    });
    if (jobs.empty())
        return toGlb(std::move(asset));
    std::vector<PackedAccessor> results(jobs.size());
    parallelFor(jobs.size(), [&](std::size_t job) {
        const auto [index, use] = jobs[job];
        const JsonField accessor = asset["accessors"].element(std::int64_t(index));
        results[job] = use == MeshData::Triangles || use == MeshData::Indices
                           ? packedIndices(asset, accessor, use)
                           : packedVertices(asset, accessor, use, positionStep);
    });

    std::set<std::size_t> dropped = abandonedAccessors(asset, earlier);
    for (const auto& [index, use] : jobs)
        dropped.insert(index);
    std::set<std::size_t> freeViews = dropData(asset, dropped);
    // The views lie in a second buffer, which has no bytes: a loader makes them by decoding.
    qint64 decodedBytes = 0;
    for (std::size_t job = 0; job < jobs.size(); ++job) {
        auto& [accessor, view, bytes] = results[job];
        view["extensions"][meshoptExtension]["byteOffset"] = asset.addBytes(bytes);
        view.update({{"buffer", 1}, {"byteOffset", decodedBytes}});
        decodedBytes += (qint64(view["byteLength"]) + 3) / 4 * 4;
        const std::size_t place =
            freeViews.empty() ? asset["bufferViews"].size() : freeViews.extract(freeViews.begin()).value();
        asset.json["bufferViews"][place] = std::move(view);
        accessor["bufferView"] = place;
        asset.json["accessors"][jobs[job].first] = std::move(accessor);
    }
    asset.json["buffers"][1] = {{"byteLength", decodedBytes},
                                {"extensions", {{meshoptExtension, {{"fallback", true}}}}}};
    asset.useExtension(meshoptExtension);
    asset.json["extensionsRequired"].push_back(meshoptExtension);
    return toGlb(std::move(asset));
}

} // namespace daub
