#include "core/collision/scan/readers.h"
#include "core/collision/scan/splat_values.h"
#include "core/gltf/accessor.h"
#include "core/gltf/asset.h"
#include "core/level/scene_reader.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace daub {
namespace {

void appendPrimitive(std::vector<Gaussian>& splats, const GltfAsset& asset, const JsonField& attributes,
                     const glm::dmat4& worldFromNode)
{
    const auto accessorOf = [&](const std::string& semantic) {
        return asset["accessors"].element(attributes[semantic]);
    };
    const auto count = std::size_t(accessorOf("POSITION")["count"].integer(0, INT32_MAX));
    checkSplatCount(double(splats.size() + count));
    const std::string own = "KHR_gaussian_splatting:";
    const std::array<std::pair<std::string, int>, 5> wanted{{{"POSITION", 3},
                                                             {own + "SCALE", 3},
                                                             {own + "ROTATION", 4},
                                                             {own + "SH_DEGREE_0_COEF_0", 3},
                                                             {own + "OPACITY", 1}}};
    std::array<Elements, 5> tables;
    parallelFor(tables.size(), [&](std::size_t index) {
        const auto& [semantic, components] = wanted[index];
        const JsonField accessor = accessorOf(semantic);
        if (std::size_t(accessor["count"].integer(0, INT32_MAX)) != count ||
            elementFormat(accessor).components != components)
            attributes[semantic].fail(Tr::tr("must have %1 numbers for each splat").arg(components));
        if (!accessor["bufferView"])
            attributes[semantic].fail(Tr::tr("has no data"));
        checkAccessor(asset, accessor);
        tables[index] = readElements(asset, accessor);
    });

    // A non-uniform scale is replaced by its geometric mean. A mirror is treated as a negative scale, which does not
    // change a splat's shape.
    const glm::mat3 linear(worldFromNode);
    const float scale = std::cbrt(glm::determinant(linear));
    const glm::quat turn = glm::quat_cast(linear / scale);
    const glm::vec3 offset(worldFromNode[3]);
    appendSplats(splats, count, [&](std::size_t index) {
        const auto three = [&](int table) { return glm::make_vec3(&tables[table].values[3 * index]); };
        const float* stored = &tables[2].values[4 * index];
        const glm::quat rotation = turn * glm::quat(stored[3], stored[0], stored[1], stored[2]);
        return SplatValues{linear * three(0) + offset,
                           glm::log(three(1) * std::abs(scale)),
                           {rotation.x, rotation.y, rotation.z, rotation.w},
                           {colorOfHarmonic(three(3)), tables[4].values[index]}};
    });
}

} // namespace

std::vector<Gaussian> readSplatGlb(const QByteArray& file, const Progress& progress)
{
    if (!isGlb(file))
        throw Error(Tr::tr("this is not a .glb file"));
    const GlbChunks chunks = splitGlb(file);
    const GltfAsset asset{parseJson(chunks.json), QByteArray::fromRawData(chunks.binary.data(), chunks.binary.size())};
    for (const JsonField& required : asset["extensionsRequired"].items())
        if (required.text().contains("compression"))
            throw Error(Tr::tr("the file needs the extension %1, which is not supported").arg(required.text()));
    for (const JsonField& buffer : asset["buffers"].items())
        if (buffer["uri"])
            throw Error(Tr::tr("a scan's .glb must hold all of its data itself"));
    std::vector<Gaussian> splats;
    for (const auto& [index, worldFromNode] : placedNodes(asset)) {
        progress.throwIfCancelled();
        if (const JsonField mesh = asset["nodes"].element(index)["mesh"])
            for (const JsonField& primitive : asset["meshes"].element(mesh)["primitives"].items())
                if (primitive["extensions"]["KHR_gaussian_splatting"])
                    appendPrimitive(splats, asset, primitive["attributes"], worldFromNode);
    }
    return splats;
}

} // namespace daub
