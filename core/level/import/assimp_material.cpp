#include "core/level/import/assimp_material.h"

#include "core/base/error.h"
#include "core/base/foreign_text.h"

#include <assimp/material.h>

namespace daub {

namespace {

Wrap wrapOf(int mode)
{
    return mode == aiTextureMapMode_Wrap ? Wrap::Repeat : mode == aiTextureMapMode_Mirror ? Wrap::Mirror : Wrap::Clamp;
}

class MaterialReader {
public:
    MaterialReader(const aiMaterial& source, FileDialect dialect) : m_source(source), m_dialect(dialect) {}

    SourceMaterial read() const
    {
        SourceMaterial material{nameFromBytes(get(AI_MATKEY_NAME, aiString()).C_Str())};
        material.color = color(AI_MATKEY_BASE_COLOR, color(AI_MATKEY_COLOR_DIFFUSE, material.color));
        material.emission = color(AI_MATKEY_COLOR_EMISSIVE, material.emission);
        material.opacity = get(AI_MATKEY_OPACITY, 1.0F);
        material.roughness = get(AI_MATKEY_ROUGHNESS_FACTOR, float(highlightRoughness().value_or(material.roughness)));
        material.metallic =
            get(AI_MATKEY_METALLIC_FACTOR, m_dialect.isBlenders ? get(AI_MATKEY_REFLECTIVITY, 0.0F) : 0.0F);
        // Some exporters write a strength of 0 beside a normal map that they mean to be seen.
        if (const float strength = get(AI_MATKEY_BUMPSCALING, 1.0F); strength > 0)
            material.normalStrength = strength;
        material.isDoubleSided = get(AI_MATKEY_TWOSIDED, 0) != 0;
        readMaps(material);
        return material;
    }

private:
    template <class Value>
    Value get(const char* key, unsigned type, unsigned slot, const Value& fallback) const
    {
        // Assimp overwrites a colour output even where the material lacks that key.
        Value value = fallback;
        return m_source.Get(key, type, slot, value) == aiReturn_SUCCESS ? value : fallback;
    }

    glm::dvec3 color(const char* key, unsigned type, unsigned slot, glm::vec3 fallback) const
    {
        const aiColor3D value = get(key, type, slot, aiColor3D(fallback.r, fallback.g, fallback.b));
        return {value.r, value.g, value.b};
    }

    /// The roughness whose highlight is as wide as that of a Phong exponent, if the material has a highlight.
    std::optional<double> highlightRoughness() const
    {
        const int shading = get(AI_MATKEY_SHADING_MODEL, 0);
        const double exponent = get(AI_MATKEY_SHININESS, 0.0F);
        if ((shading != aiShadingMode_Phong && shading != aiShadingMode_Blinn) || !(exponent > 1) ||
            color(AI_MATKEY_COLOR_SPECULAR, {}) == glm::dvec3(0))
            return {};
        return std::pow(2 / (exponent + 2), 0.25);
    }

    void readMaps(SourceMaterial& material) const
    {
        material.colorMap = map({aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR});
        material.opacityMap = map({aiTextureType_OPACITY});
        material.emissionMap = map({aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR});
        material.occlusionMap = map({aiTextureType_AMBIENT_OCCLUSION});
        material.normalMap = map({aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA});
        material.bumpMap = map({aiTextureType_HEIGHT});
        material.metallicMap = map({aiTextureType_METALNESS});
        material.roughnessMap = map({aiTextureType_DIFFUSE_ROUGHNESS});
        // Blender writes roughness in the place of shininess.
        if (!material.roughnessMap)
            (m_dialect.isBlenders ? material.roughnessMap : material.glossMap) = map({aiTextureType_SHININESS});

        for (const auto& [type, kind] : {std::pair(aiTextureType_SPECULAR, Tr::tr("specular")),
                                         {aiTextureType_AMBIENT, Tr::tr("ambient")},
                                         {aiTextureType_LIGHTMAP, Tr::tr("ambient")},
                                         {aiTextureType_DISPLACEMENT, Tr::tr("displacement")},
                                         {aiTextureType_REFLECTION, Tr::tr("reflection")},
                                         {aiTextureType_SHEEN, Tr::tr("sheen")}})
            if (const std::optional<SourceMap> other = map({type}))
                material.otherMaps.emplace_back(kind, *other);
        for (int type = aiTextureType_DIFFUSE; type < aiTextureType_UNKNOWN; ++type)
            if (const std::optional<SourceMap> second = map({aiTextureType(type)}, 1))
                material.otherMaps.emplace_back(Tr::tr("layered"), *second);
    }

    /// The map of the first of `types` that the material has.
    std::optional<SourceMap> map(std::initializer_list<aiTextureType> types, unsigned slot = 0) const
    {
        for (const aiTextureType type : types)
            if (const aiString path = get(AI_MATKEY_TEXTURE(type, slot), aiString()); path.length > 0)
                return SourceMap{.reference = nameFromBytes(path.C_Str()), .layout = layoutOf(type, slot)};
        return {};
    }

    MapLayout layoutOf(aiTextureType type, unsigned slot) const
    {
        const aiUVTransform transform = get(AI_MATKEY_UVTRANSFORM(type, slot), aiUVTransform());
        MapLayout layout{
            std::max(get(AI_MATKEY_UVWSRC(type, slot), 0), 0),
            {transform.mScaling.x, transform.mScaling.y},
            transform.mRotation,
            {transform.mTranslation.x, transform.mTranslation.y},
            {wrapOf(get(AI_MATKEY_MAPPINGMODE_U(type, slot), 0)), wrapOf(get(AI_MATKEY_MAPPINGMODE_V(type, slot), 0))}};
        // FBX has degrees. Blender writes radians, the other way round, and the inverse of its scale.
        if (m_dialect.isFbx && m_dialect.isBlenders) {
            layout.scale = 1.0 / layout.scale;
            layout.radians = -layout.radians;
        } else if (m_dialect.isFbx) {
            layout.radians = glm::radians(layout.radians);
        }
        return layout;
    }

    const aiMaterial& m_source;
    FileDialect m_dialect;
};

} // namespace

SourceMaterial readAssimpMaterial(const aiMaterial& source, FileDialect dialect)
{
    return MaterialReader(source, dialect).read();
}

} // namespace daub
