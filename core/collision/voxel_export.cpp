#include "core/collision/voxel_export.h"

#include "core/base/io/files.h"
#include "core/collision/voxels/voxel_mesh.h"
#include "core/collision/voxels/world_aligned.h"
#include "core/gltf/asset.h"
#include "core/gltf/builder.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <filesystem>

namespace daub {
namespace {

/// A voxel header with its "sceneBounds" transformed by `placement`.
QByteArray movedHeader(const QByteArray& text, const VoxelPlacement& placement)
{
    Json header = text.isEmpty() ? Json::object() : parseJson(text);
    if (const JsonField bounds = JsonField(header)["sceneBounds"]; bounds && placement != VoxelPlacement()) {
        const Box3 box =
            transformBox(placement.worldFromFile(), {bounds["min"].vector<3>(), bounds["max"].vector<3>()});
        header["sceneBounds"].update({{"min", components(box.min)}, {"max", components(box.max)}});
    }
    return dumpJson(header);
}

} // namespace

VoxelFile worldVoxels(const Collision& collision)
{
    return {alignedWithWorld(collision.placed()),
            collision.file.isInSplatSpace() ? VoxelFile().version : collision.file.version,
            movedHeader(collision.file.header, collision.placement)};
}

bool exportResamples(const Collision& collision, const QString& path)
{
    const glm::dmat3 rotation = collision.placement.rotation();
    const auto isAxis = [](glm::dvec3 way) { return way == glm::round(way); };
    return !path.endsWith(".glb", Qt::CaseInsensitive) && !(isAxis(rotation[0]) && isAxis(rotation[1]));
}

bool isSourceOf(const Collision& collision, const QString& path)
{
    // The path need not exist: a deleted source would be the source again once it was written.
    const auto resolved = [](const QString& name) {
        std::error_code error;
        return std::filesystem::weakly_canonical(QFileInfo(name).filesystemAbsoluteFilePath(), error);
    };
    // Only QFileInfo knows whether the system tells capitals from small letters.
    const bool isSameFile = QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(collision.sourcePath);
    return !collision.sourcePath.isEmpty() && (isSameFile || resolved(path) == resolved(collision.sourcePath));
}

void refuseOwnSource(const Collision& collision, const QString& path)
{
    if (isSourceOf(collision, path))
        throw Error(Tr::tr("this is the file that the voxels came from; export under another name"), path);
}

void exportVoxels(const Collision& collision, const QString& path, Warnings& warnings)
{
    if (exportResamples(collision, path))
        warnings << Tr::tr("The voxels are rotated, so they were sampled anew. An opening may be a voxel narrower: "
                           "audit the exported file.");
    aboutFile(path, [&] {
        if (!path.endsWith(".glb", Qt::CaseInsensitive)) {
            saveVoxels(worldVoxels(collision), path);
            return;
        }
        const PlacedVoxels placed = collision.placed();
        Mesh mesh = surfaceOf(placed.voxels());
        if (mesh.indices.empty())
            throw Error(Tr::tr("there are no solid voxels"));
        // Only the grid's corner is left to the node, so that a level far from the origin keeps its precision.
        for (glm::vec3& position : mesh.positions)
            position = placed.rotation() * glm::dvec3(position) * placed.voxelMetres();
        glm::dmat4 worldFromMesh(1);
        worldFromMesh[3] = placed.worldFromGrid()[3];
        GltfAsset asset = emptyAsset();
        const int material = asset.add("materials", plainMaterial("Collision", {0.15, 0.48, 0.71, 1}, 1));
        const Json primitives = Json::array({writePrimitive(asset, mesh, material)});
        // Godot makes a static body of a node with this suffix.
        addMeshNode(asset, "Collision-colonly", asset.add("meshes", {{"primitives", primitives}}), worldFromMesh);
        writeFile(path, toGlb(std::move(asset)));
    });
}

} // namespace daub
