#include "core/level/assimp_import.h"

#include "core/base/files.h"
#include "core/image/color.h"
#include "core/level/gltf_builder.h"

#include <QDir>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

namespace daub {

namespace {

QString toText(const aiString& text)
{
    return QString::fromUtf8(text.C_Str());
}

glm::vec3 toVector(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

/// Gives Assimp text formats as plain UTF-8: it takes a byte order mark for part of the first line, and reads no
/// UTF-16.
class TextFileSystem : public Assimp::DefaultIOSystem {
public:
    Assimp::IOStream* Open(const char* file, const char* mode) override
    {
        const QFileInfo info(QString::fromUtf8(file));
        if (!info.isFile() || !QStringList{"obj", "mtl", "dae"}.contains(info.suffix(), Qt::CaseInsensitive))
            return DefaultIOSystem::Open(file, mode);
        QByteArray& text = m_texts[info.filePath()];
        if (text.isNull())
            text = toUtf8Text(readFile(info.filePath())) + '\n';
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(text.constData()), text.size());
    }

private:
    std::map<QString, QByteArray> m_texts;
};

/// FBX names its axes in metadata, which Assimp reads but does not apply.
glm::dmat4 uprightFromFile(const aiScene& scene)
{
    int axis = 1;
    int sign = 1;
    if (scene.mMetaData) {
        scene.mMetaData->Get("UpAxis", axis);
        scene.mMetaData->Get("UpAxisSign", sign);
    }
    glm::dvec3 up(0);
    up[std::clamp(axis, 0, 2)] = sign < 0 ? -1 : 1;
    const glm::dvec3 right = up.x == 0 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, -up.x, 0);
    return glm::dmat4(glm::transpose(glm::dmat3(right, up, glm::cross(right, up))));
}

Mesh toMesh(const aiMesh& source)
{
    Mesh mesh;
    mesh.uvSets.resize(source.GetNumUVChannels());
    for (unsigned vertex = 0; vertex < source.mNumVertices; ++vertex) {
        mesh.positions.push_back(toVector(source.mVertices[vertex]));
        if (source.HasNormals())
            mesh.normals.push_back(toVector(source.mNormals[vertex]));
        if (source.HasVertexColors(0))
            mesh.colors.push_back(linearFromSrgb(glm::make_vec4(&source.mColors[0][vertex].r)));
        for (std::size_t set = 0; set < mesh.uvSets.size(); ++set) {
            const aiVector3D uv = source.HasTextureCoords(set) ? source.mTextureCoords[set][vertex] : aiVector3D();
            mesh.uvSets[set].emplace_back(uv.x,
                                          1 - uv.y); // Assimp's origin is the image's bottom left, glTF's its top left.
        }
    }
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
        if (face.mNumIndices == 3)
            mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);

    // Without normals a mesh is shaded flat, which is better than with missing ones.
    if (!std::ranges::all_of(mesh.normals, [](glm::vec3 normal) { return unitOr(normal, {}) != glm::dvec3(0); }))
        mesh.normals.clear();
    return mesh;
}

class Converter {
public:
    Converter(const aiScene& scene, const QString& path, Warnings& warnings)
        : m_scene(scene), m_folder(QFileInfo(path).dir()), m_warnings(warnings)
    {
    }

    GltfAsset convert()
    {
        addNode(*m_scene.mRootNode, uprightFromFile(m_scene), std::nullopt);
        if (!m_asset["meshes"])
            throw Error(Tr::tr("the file has no triangles to paint on"));
        return std::move(m_asset);
    }

private:
    void addNode(const aiNode& source, const glm::dmat4& correction, std::optional<int> parent)
    {
        Json node = {{"name", toText(source.mName).toStdString()}};
        setTransform(node, correction * glm::dmat4(glm::transpose(glm::make_mat4(&source.mTransformation.a1))));
        if (const std::optional<int> mesh = meshFor({source.mMeshes, source.mMeshes + source.mNumMeshes}))
            node["mesh"] = *mesh;
        const int index = m_asset.add("nodes", std::move(node));
        (parent ? m_asset.json["nodes"][*parent]["children"] : m_asset.json["scenes"][0]["nodes"]).push_back(index);
        for (const aiNode* child : std::span(source.mChildren, source.mNumChildren))
            addNode(*child, glm::dmat4(1), index);
    }

    std::optional<int> meshFor(const std::vector<unsigned>& parts)
    {
        const auto [entry, isNew] = m_meshes.try_emplace(parts);
        if (!isNew)
            return entry->second;
        Json mesh;
        for (const unsigned part : parts) {
            const aiMesh& source = *m_scene.mMeshes[part];
            const Mesh triangles = toMesh(source);
            if (triangles.indices.empty())
                continue;
            mesh.emplace("name", toText(source.mName).toStdString());
            mesh["primitives"].push_back(
                writePrimitive(m_asset, triangles, materialFor(source.mMaterialIndex, triangles.hasUvSet(0))));
        }
        if (!mesh.is_null())
            entry->second = m_asset.add("meshes", std::move(mesh));
        return entry->second;
    }

    /// glTF forbids textures on a primitive with no UVs, so such a one gets the material without them.
    int materialFor(unsigned index, bool textured)
    {
        const auto [entry, isNew] = m_materials.try_emplace({index, textured});
        if (!isNew)
            return entry->second;
        const aiMaterial& source = *m_scene.mMaterials[index];
        const auto get = [&](const char* key, unsigned type, unsigned slot, auto value) {
            source.Get(key, type, slot, value);
            return value;
        };
        const auto unit = [](float value) { return std::isfinite(value) ? std::clamp(value, 0.0F, 1.0F) : 1.0F; };
        const auto map = [&](aiTextureType type) { return textured ? textureFor(source, type) : std::nullopt; };

        const std::optional<Map> base =
            map(source.GetTextureCount(aiTextureType_DIFFUSE) > 0 ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR);
        // In these formats a texture takes the place of the diffuse colour, where glTF would multiply the two.
        const aiColor3D diffuse = base ? aiColor3D(1) : get(AI_MATKEY_COLOR_DIFFUSE, aiColor3D(0.8F));
        // Some exporters write transparency where opacity belongs, and nobody means an invisible level.
        const float statedOpacity = unit(get(AI_MATKEY_OPACITY, 1.0F));
        const float opacity = statedOpacity > 0 ? statedOpacity : 1;
        Json material = plainMaterial(toText(get(AI_MATKEY_NAME, aiString())),
                                      {unit(diffuse.r), unit(diffuse.g), unit(diffuse.b), opacity},
                                      unit(get(AI_MATKEY_ROUGHNESS_FACTOR, 0.8F)));
        if (base)
            material["pbrMetallicRoughness"]["baseColorTexture"]["index"] = base->texture;
        if (const std::optional<Map> normals = map(aiTextureType_NORMALS))
            material["normalTexture"]["index"] = normals->texture;

        const std::optional<Map> glow = map(aiTextureType_EMISSIVE);
        const aiColor3D emissive = glow ? aiColor3D(1) : get(AI_MATKEY_COLOR_EMISSIVE, aiColor3D(0));
        if (glow)
            material["emissiveTexture"]["index"] = glow->texture;
        if (!emissive.IsBlack())
            material["emissiveFactor"] = {unit(emissive.r), unit(emissive.g), unit(emissive.b)};
        if (opacity < 1)
            material["alphaMode"] = "BLEND";
        else if (base && base->hasHoles && source.GetTextureCount(aiTextureType_OPACITY) > 0)
            material["alphaMode"] = "MASK";
        if (get(AI_MATKEY_TWOSIDED, 0) != 0)
            material["doubleSided"] = true;
        return entry->second = m_asset.add("materials", std::move(material));
    }

    struct Map {
        int texture = 0;
        bool hasHoles = false;
    };

    std::optional<Map> textureFor(const aiMaterial& material, aiTextureType type)
    {
        aiString path;
        if (material.GetTexture(type, 0, &path) != aiReturn_SUCCESS)
            return {};
        const auto [entry, isNew] = m_textures.try_emplace(toText(path));
        if (!isNew)
            return entry->second;
        try {
            TexturePtr texture = readTexture(path);
            if (const QString media = gltfMediaType(texture->bytes); media != "image/png" && media != "image/jpeg")
                texture = makeTexture(texture->name, texture->pixels);
            entry->second =
                Map{m_asset.addTexture(texture->name, texture->bytes, {}),
                    std::ranges::any_of(texture->pixels.pixels(), [](Rgba8 pixel) { return pixel.a < 128; })};
        } catch (const Error& error) {
            m_warnings << Tr::tr("A texture is left out: %1.").arg(error.message());
        }
        return entry->second;
    }

    TexturePtr readTexture(const aiString& reference) const
    {
        const QString path = toText(reference).trimmed().replace('\\', '/');
        const QString name = path.section('/', -1);
        if (const aiTexture* embedded = m_scene.GetEmbeddedTexture(reference.C_Str())) {
            const auto* data = reinterpret_cast<const uchar*>(embedded->pcData);
            const bool isFile = embedded->mHeight == 0;
            return aboutFile(name, [&] {
                return isFile ? decodeTexture(name, QByteArrayView(data, embedded->mWidth).toByteArray())
                              : makeTexture(name, toBitmap(QImage(data, int(embedded->mWidth), int(embedded->mHeight),
                                                                  QImage::Format_ARGB32)));
            });
        }
        // The path is often one on the author's machine, so ever less of its end is tried from the model's folder,
        // and the name in any case, as Windows would.
        for (qsizetype skipped = 0; skipped <= path.count('/'); ++skipped) {
            const QDir folder = QFileInfo(m_folder.filePath(path.section('/', skipped))).dir();
            if (QFileInfo(folder.filePath(name)).isFile())
                return loadTexture(folder.filePath(name));
            for (const QString& file : folder.entryList(QDir::Files))
                if (file.compare(name, Qt::CaseInsensitive) == 0)
                    return loadTexture(folder.filePath(file));
        }
        throw Error(Tr::tr("the file does not exist"), path);
    }

    const aiScene& m_scene;
    QDir m_folder;
    Warnings& m_warnings;
    GltfAsset m_asset = emptyAsset();
    std::map<std::vector<unsigned>, std::optional<int>> m_meshes;
    std::map<std::pair<unsigned, bool>, int> m_materials;
    std::map<QString, std::optional<Map>> m_textures;
};

} // namespace

GltfAsset importWithAssimp(const QString& path, Warnings& warnings)
{
    Assimp::Importer importer;
    importer.SetIOHandler(new TextFileSystem);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    constexpr unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                               aiProcess_JoinIdenticalVertices | aiProcess_GlobalScale | aiProcess_GenUVCoords |
                               aiProcess_TransformUVCoords;
    const aiScene* scene = importer.ReadFile(path.toStdString(), steps);
    if (!scene || !scene->mRootNode)
        throw Error(Tr::tr("the model cannot be read (%1)").arg(QString::fromUtf8(importer.GetErrorString())));
    return Converter(*scene, path, warnings).convert();
}

} // namespace daub
