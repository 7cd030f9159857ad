#include "core/level/import/assimp_import.h"

#include "core/base/foreign_text.h"
#include "core/base/io/file_finder.h"
#include "core/base/io/files.h"
#include "core/gltf/builder.h"
#include "core/level/import/assimp_material.h"
#include "core/level/import/assimp_mesh.h"
#include "core/level/import/far_coordinates.h"
#include "core/level/import/material_converter.h"
#include "core/level/import/mtl_file.h"
#include "core/level/import/obj_text.h"

#include <QImage>

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

namespace daub {

namespace {

QString toText(const aiString& text)
{
    return nameFromBytes(text.C_Str());
}

/// Shows Assimp the model's bytes, and no other file.
class OneFileSystem : public Assimp::IOSystem {
public:
    OneFileSystem(std::string path, QByteArray bytes) : m_path(std::move(path)), m_bytes(std::move(bytes)) {}

    bool Exists(const char* file) const override { return file == m_path; }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* file, const char* /*mode*/) override
    {
        const auto* data = reinterpret_cast<const std::uint8_t*>(m_bytes.constData());
        return Exists(file) ? new Assimp::MemoryIOStream(data, m_bytes.size()) : nullptr;
    }

private:
    std::string m_path;
    QByteArray m_bytes;
};

glm::dmat4 transformOf(const aiNode& node)
{
    return glm::transpose(glm::make_mat4(&node.mTransformation.a1));
}

/// The root's transform, with the up axis from an FBX's metadata. Assimp applies that axis only from version 5.4 on, so
/// the root's rotation is replaced rather than combined.
glm::dmat4 rootTransform(const aiScene& scene)
{
    const glm::dmat4 root = transformOf(*scene.mRootNode);
    int axis = 1;
    int sign = 1;
    if (!scene.mMetaData || !scene.mMetaData->Get("UpAxis", axis))
        return root;
    scene.mMetaData->Get("UpAxisSign", sign);
    glm::dvec3 up(0);
    up[std::clamp(axis, 0, 2)] = sign < 0 ? -1 : 1;
    const glm::dvec3 right = up.x == 0 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, -up.x, 0);
    return glm::dmat4(glm::transpose(glm::dmat3(right, up, glm::cross(right, up))) * glm::length(root[0]));
}

bool isSheared(const glm::dmat3& axes)
{
    const auto leans = [&](int a, int b) {
        return std::abs(glm::dot(unitOr(axes[a], {}), unitOr(axes[b], {}))) > 1e-3;
    };
    return leans(0, 1) || leans(1, 2) || leans(2, 0);
}

void warnOfWhatIsLeftBehind(const aiScene& scene, Warnings& warnings)
{
    const auto anyMesh = [&](bool (*has)(const aiMesh*)) {
        return std::ranges::any_of(std::span(scene.mMeshes, scene.mNumMeshes), has);
    };
    const auto hasLines = [](const aiMesh* mesh) {
        return (mesh->mPrimitiveTypes & (aiPrimitiveType_POINT | aiPrimitiveType_LINE)) != 0;
    };
    QStringList kinds;
    for (const auto& [isThere, kind] :
         {std::pair(scene.HasLights(), Tr::tr("lights")),
          {scene.HasCameras(), Tr::tr("cameras")},
          {scene.HasAnimations(), Tr::tr("animations")},
          {anyMesh([](const aiMesh* mesh) { return mesh->HasBones(); }), Tr::tr("skins")},
          {anyMesh([](const aiMesh* mesh) { return mesh->mNumAnimMeshes > 0; }), Tr::tr("blend shapes")},
          {anyMesh(hasLines), Tr::tr("points and lines")}})
        if (isThere)
            kinds << kind;
    if (!kinds.isEmpty())
        warnings << Tr::tr("These are left out, and are kept only from a glTF file: %1.").arg(kinds.join(", "));
}

TexturePtr loadImage(const aiScene& scene, const SourceMap& map, FileFinder& files)
{
    const QByteArray reference = map.reference.toUtf8();
    const aiTexture* embedded = scene.GetEmbeddedTexture(
        hasEscapedBytes(map.reference) ? QByteArray::fromPercentEncoding(reference) : reference);
    if (!embedded)
        return loadTexture(files.findTexture(map.reference, map.origin), Orientation::AsStored);
    const QString name = QString(map.reference).replace('\\', '/').section('/', -1);
    const auto* data = reinterpret_cast<const uchar*>(embedded->pcData);
    return aboutFile(name, [&] {
        if (embedded->mHeight > 0)
            return makeTexture(
                name, toBitmap(QImage(data, int(embedded->mWidth), int(embedded->mHeight), QImage::Format_ARGB32)));
        const QByteArray file = QByteArrayView(data, embedded->mWidth).toByteArray();
        checkImageIsWhole(file);
        return decodeTexture(name, file);
    });
}

std::vector<SourceMaterial> materialsOf(const aiScene& scene, bool isFbx)
{
    aiString generator;
    if (scene.mMetaData)
        scene.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, generator);
    std::vector<SourceMaterial> materials;
    for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) {
        SourceMaterial& material =
            materials.emplace_back(readAssimpMaterial(*source, {isFbx, toText(generator).startsWith("Blender")}));
        material.isMadeUp = material.name == AI_DEFAULT_MATERIAL_NAME;
    }
    return materials;
}

/// Replaces the placeholder materials that Assimp made for an OBJ with the materials of its .mtl files.
void describeObjMaterials(std::vector<SourceMaterial>& materials, const ObjText& obj, const ObjMaterials& library,
                          Warnings& warnings)
{
    const std::map<QString, SourceMaterial>& described = library.byName;
    QStringList undescribed;
    for (SourceMaterial& material : materials) {
        const bool isDefault = std::exchange(material.isMadeUp, true);
        material.name = obj.nameOf(material.name);
        if (const auto found = described.find(material.name); found != described.end())
            material = found->second;
        else if (isDefault && described.size() == 1 && materials.size() == 1)
            material = described.begin()->second;
        else if (!isDefault && material.name != "(null)")
            undescribed << material.name;
    }
    if (undescribed.isEmpty() || (library.lacksLibrary && described.empty()))
        return;
    warnings << Tr::tr("The material %1 is in no .mtl file, and is plain grey.").arg(firstFew(undescribed));
    if (std::ranges::any_of(described, [](const auto& entry) { return hasEscapedBytes(entry.first); }))
        warnings << nonUtf8Warning();
}

/// Whether the mesh lies so far from its own origin that 32-bit floats may distort its shape.
bool isRoundedCoarsely(const aiMesh& mesh)
{
    Box3 bounds;
    for (const aiVector3D& position : std::span(mesh.mVertices, mesh.mNumVertices))
        bounds.add(glm::dvec3(position.x, position.y, position.z));
    const double distance = glm::length(bounds.centre());
    return distance > 8 * farCoordinate && distance > 100 * glm::length(bounds.size());
}

/// What Daub has changed in a file before Assimp reads it.
struct Preparation {
    std::optional<ObjText> obj;
    glm::dvec3 offset{0}; ///< Subtracted from all positions.

    QString nameOf(const aiString& name) const { return obj ? obj->nameOf(toText(name)) : toText(name); }
};

class SceneConverter {
public:
    SceneConverter(const aiScene& scene, const Preparation& preparation, std::vector<SourceMaterial> materials,
                   FileFinder& files, Warnings& warnings)
        : m_scene(scene), m_preparation(preparation), m_sources(std::move(materials)), m_warnings(warnings),
          m_converter(m_asset, [&](const SourceMap& map) { return loadImage(scene, map, files); }, warnings)
    {
    }

    GltfAsset convert()
    {
        addNode(*m_scene.mRootNode, glm::translate(rootTransform(m_scene), m_preparation.offset), std::nullopt);
        if (!m_asset["meshes"])
            throw Error(Tr::tr("the file has no triangles to paint on"));
        m_converter.warnOfLosses();
        if (!m_sheared.isEmpty())
            m_warnings << Tr::tr("The object %1 loses its shear, which glTF cannot hold. Apply its transform before "
                                 "you export it.")
                              .arg(firstFew(m_sheared));
        if (!m_rounded.isEmpty())
            m_warnings << Tr::tr(
                              "The object %1 lies so far from its own origin that its corners are rounded, and it may "
                              "have lost its shape. Move its origin to it before you export it.")
                              .arg(firstFew(m_rounded));
        const auto isEscaped = [](const JsonField& each) { return hasEscapedBytes(each["name"].text("")); };
        if (!m_warnings.contains(nonUtf8Warning()) && (std::ranges::any_of(m_asset["nodes"].items(), isEscaped) ||
                                                       std::ranges::any_of(m_asset["materials"].items(), isEscaped)))
            m_warnings << nonUtf8Warning();
        return std::move(m_asset);
    }

private:
    void addNode(const aiNode& source, const glm::dmat4& parentFromNode, std::optional<int> parent)
    {
        Json node = {{"name", m_preparation.nameOf(source.mName).toStdString()}};
        setTransform(node, parentFromNode);
        if (isSheared(parentFromNode))
            m_sheared << m_preparation.nameOf(source.mName);
        if (const std::optional<int> mesh = meshFor({source.mMeshes, source.mMeshes + source.mNumMeshes}))
            node["mesh"] = *mesh;
        const int index = m_asset.add("nodes", std::move(node));
        (parent ? m_asset.json["nodes"][*parent]["children"] : m_asset.json["scenes"][0]["nodes"]).push_back(index);
        for (const aiNode* child : std::span(source.mChildren, source.mNumChildren))
            addNode(*child, transformOf(*child), index);
    }

    std::optional<int> meshFor(const std::vector<unsigned>& parts)
    {
        const auto [entry, isNew] = m_meshes.try_emplace(parts);
        if (!isNew)
            return entry->second;
        Json mesh;
        for (const unsigned part : parts) {
            const aiMesh& source = *m_scene.mMeshes[part];
            std::optional<Json> primitive = writeAssimpMesh(m_asset, source);
            if (!primitive)
                continue;
            if (isRoundedCoarsely(source))
                m_rounded << m_preparation.nameOf(source.mName);
            (*primitive)["material"] = materialFor(source);
            mesh.emplace("name", m_preparation.nameOf(source.mName).toStdString());
            mesh["primitives"].push_back(std::move(*primitive));
        }
        if (!mesh.is_null())
            entry->second = m_asset.add("meshes", std::move(mesh));
        return entry->second;
    }

    /// The glTF material for a mesh. A mesh gets a separate copy if it lacks a UV set that a map reads, which glTF
    /// forbids, or if a placeholder's grey would darken its vertex colours.
    int materialFor(const aiMesh& mesh)
    {
        SourceMaterial source = m_sources[mesh.mMaterialIndex];
        const int uvSetCount = std::min(int(mesh.GetNumUVChannels()), source.uvSetsRead());
        const bool isWhite = source.isMadeUp && mesh.HasVertexColors(0);
        if (isWhite)
            source.color = glm::dvec3(1);
        const auto [entry, isNew] = m_materials.try_emplace({mesh.mMaterialIndex, uvSetCount, isWhite});
        if (isNew)
            entry->second = m_converter.add(source, uvSetCount);
        return entry->second;
    }

    const aiScene& m_scene;
    const Preparation& m_preparation;
    std::vector<SourceMaterial> m_sources;
    Warnings& m_warnings;
    GltfAsset m_asset = emptyAsset();
    MaterialConverter m_converter;
    std::map<std::vector<unsigned>, std::optional<int>> m_meshes;
    std::map<std::tuple<unsigned, int, bool>, int> m_materials;
    QStringList m_sheared;
    QStringList m_rounded;
};

} // namespace

GltfAsset importWithAssimp(const QString& path, FileFinder& files, Warnings& warnings)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    Preparation preparation;
    QByteArray bytes = readFile(path);
    // Assimp takes a byte order mark for part of the first line, and reads no UTF-16.
    if (suffix == "obj")
        bytes = preparation.obj.emplace(bytes).takeText();
    else if (suffix == "dae")
        bytes = withoutByteOrderMark(bytes) + '\n';
    preparation.offset = moveNearOrigin(bytes, suffix);
    const std::string name = QFileInfo(path).fileName().toStdString();

    Assimp::Importer importer;
    importer.SetIOHandler(new OneFileSystem(name, bytes));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    // TransformUVCoords tiles about an image's centre, which is right only for 3DS, and may move other UV sets.
    const unsigned steps = aiProcess_ValidateDataStructure | aiProcess_GlobalScale | aiProcess_GenUVCoords |
                           (suffix == "3ds" ? unsigned(aiProcess_TransformUVCoords) : 0);
    const aiScene* scene = importer.ReadFile(name, steps);
    if (!scene || !scene->mRootNode)
        throw Error(Tr::tr("the model cannot be read (%1)").arg(QString::fromUtf8(importer.GetErrorString())));

    std::vector<SourceMaterial> materials = materialsOf(*scene, suffix == "fbx");
    if (const std::optional<ObjText>& obj = preparation.obj)
        describeObjMaterials(materials, *obj, readObjMaterials(path, obj->libraries(), files, warnings), warnings);
    warnOfWhatIsLeftBehind(*scene, warnings);
    return SceneConverter(*scene, preparation, std::move(materials), files, warnings).convert();
}

} // namespace daub
