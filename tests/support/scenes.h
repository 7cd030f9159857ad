#pragma once

#include "core/base/io/zip.h"
#include "core/document/document.h"
#include "core/export/options/export_options.h"
#include "core/gltf/asset.h"
#include "core/paint/brush/brush.h"

namespace daub {

/// A rectangle from `corner` along two edges, whose front is where they run anticlockwise. Its UVs are in metres.
Mesh quad(glm::dvec3 corner, glm::dvec3 first, glm::dvec3 second);
/// A floor from the origin along +X and +Z, facing up.
Mesh floorOf(double width, double depth);

/// The wall of a round tower on the origin, shaded smooth. Its UVs go round `turns` times, and up in metres.
Mesh towerOf(double radius, double height, double turns);

/// Puts a small level together. Material 0 is black, with a roughness of 0.8.
class TestLevel {
public:
    TestLevel();

    /// Adds a mesh and returns its node, which is named "node" plus its index.
    int add(const Mesh& mesh, const glm::dmat4& worldFromObject = glm::dmat4(1), int material = 0);
    /// Renames `node`, and returns it.
    int name(int node, const QString& name);
    Project project() const;

    GltfAsset asset = emptyAsset();
};

Project projectOf(std::initializer_list<Mesh> meshes);
/// Two black objects side by side, together 4 m square, and a white layer.
Project twoFloors();
/// Export options for the specification's layout, with textures for each face.
inline const ExportOptions perFace{.atlas = false};

struct ZipEntry {
    QString name;
    QByteArray bytes;
    bool compress = true;
};

QByteArray packZip(const std::vector<ZipEntry>& entries);

inline constexpr const char* releasedProjectPath = ":/data/version1.daub";
/// The parts of the project at releasedProjectPath, with project.json first.
std::vector<ZipEntry> releasedProjectParts();

Project openShared(const QString& level);
/// Imports a level, and ignores its warnings.
Project imported(const QString& path);

/// `project` with its paint carried over to the level of `changed`.
Project reimported(const Project& project, const Project& changed);

glm::dmat4 moved(glm::dvec3 offset, glm::dvec3 scale = glm::dvec3(1));

/// A texture of `pixels`, row by row from the top.
TexturePtr textureOf(int width, const std::vector<Rgba8>& pixels);
/// Red, green in its top row and blue, white in its bottom row, each 32 pixels wide.
TexturePtr quadrants();

inline constexpr Rgba8 red{255, 0, 0, 255};
inline constexpr Rgba8 green{0, 255, 0, 255};
inline constexpr Rgba8 blue{0, 0, 255, 255};
inline constexpr Rgba8 white{255, 255, 255, 255};
inline constexpr Rgba8 black{0, 0, 0, 255};

/// Compares probes without their ids, which change when they are loaded.
bool sameProbes(const std::vector<Probe>& first, const std::vector<Probe>& second);

// The helpers below snap each point to the nearest surface.

SurfacePoint surfaceAt(const Level& level, glm::dvec3 point);
FaceId faceAt(const Level& level, glm::dvec3 point);
LayerId addLayerTo(Document& document, Layer layer = {.name = "white"});
void paintLine(Document& document, LayerId layer, const Brush& brush, const std::vector<glm::dvec3>& points);
void fillAt(Document& document, LayerId layer, glm::dvec3 point, const Flow& flow = {});
void stampAt(Document& document, const TexturePtr& image, glm::dvec3 point, const DecalOptions& options = {});

/// The layer's weight at `point`, from 0 to 255.
int weightAt(const Project& project, LayerId layer, glm::dvec3 point);
Rgba8 decalColorAt(const Project& project, glm::dvec3 point);
/// The texel of the material's map that shows at `point`.
Rgba8 texelAt(const Level& level, glm::dvec3 point, MapRole role = MapRole::BaseColor);

/// The normal that the material's normal map gives at `point`, in the world. The mesh must have tangents.
glm::dvec3 mappedNormalAt(const Level& level, glm::dvec3 point);

/// The length of the edges that only one triangle has.
double openEdgeLength(const Level& level);
/// The memory that the tiles of all masks take.
std::size_t maskBytes(const Paint& paint);

/// Whether both have the same masks and decal layers on the same faces.
bool samePixels(const Paint& first, const Paint& second);

char* toString(Rgba8 pixel);

} // namespace daub
