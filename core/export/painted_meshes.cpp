#include "core/export/painted_meshes.h"

#include "core/export/page_cutter.h"
#include "core/export/page_tangent.h"
#include "core/gltf/accessor.h"
#include "core/gltf/asset.h"
#include "core/level/name_hints.h"

namespace daub {

namespace {

/// A primitive's vertex attributes, by semantic.
using Attributes = std::map<std::string, Elements>;

struct Geometry {
    Attributes attributes;
    std::vector<std::uint32_t> indices;

    /// `other` must have the same attributes.
    void append(const Geometry& other)
    {
        const auto first = std::uint32_t(attributes.empty() ? 0 : attributes["POSITION"].count());
        for (const std::uint32_t index : other.indices)
            indices.push_back(first + index);
        for (const auto& [semantic, elements] : other.attributes) {
            Elements& all = attributes[semantic];
            all.format = elements.format;
            all.values.insert(all.values.end(), elements.values.begin(), elements.values.end());
        }
    }
};

Elements interpolated(const std::string& semantic, const Elements& source, const std::vector<CutVertex>& vertices)
{
    const bool isUv = semantic.starts_with("TEXCOORD_");
    // Unnormalised integers are labels, such as joints or feature ids, and cannot be interpolated.
    const bool isLabel = source.format.type != ComponentType::Float && !source.format.normalized && !isUv;
    Elements result{isUv ? ElementFormat{source.format.components} : source.format};
    for (const auto& [sources, weights, position] : vertices) {
        const int nearest = weights.x >= std::max(weights.y, weights.z) ? 0 : weights.y >= weights.z ? 1 : 2;
        for (int component = 0; component < source.format.components; ++component) {
            const glm::dvec3 values(source[sources[0]][component], source[sources[1]][component],
                                    source[sources[2]][component]);
            result.values.push_back(float(isLabel ? values[nearest] : glm::dot(values, weights)));
        }
    }
    return result;
}

Geometry geometryOf(const MeshPiece& piece, const Attributes& source)
{
    Geometry geometry{.indices = piece.indices};
    for (const auto& [semantic, elements] : source)
        geometry.attributes[semantic] = interpolated(semantic, elements, piece.vertices);
    std::vector<glm::vec3> positions(piece.vertices.size());
    std::ranges::transform(piece.vertices, positions.begin(), &CutVertex::position);
    geometry.attributes["POSITION"] = Elements::from(positions);
    return geometry;
}

void bind(Attributes& attributes, const ExportPage& page, const PageBinding& binding)
{
    const std::vector<glm::vec3> positions = attributes["POSITION"].toVectors<3>();
    const auto mapped = [&](const UvMapping& mapping) {
        std::vector<glm::vec2> uvs = mapping.fromFirstUvs == glm::dmat2(0) ? std::vector(positions.size(), glm::vec2(0))
                                                                           : attributes[uvSemantic(0)].toVectors<2>();
        for (std::size_t vertex = 0; vertex < uvs.size(); ++vertex) {
            const glm::dvec2 uv =
                mapping.fromObject * glm::dvec4(positions[vertex], 1) + mapping.fromFirstUvs * glm::dvec2(uvs[vertex]);
            uvs[vertex] = mapping.bounds ? glm::clamp(uv, mapping.bounds->min, mapping.bounds->max) : uv;
        }
        return Elements::from(uvs);
    };
    for (const auto& [set, mapping] : binding.uvSets)
        attributes[uvSemantic(set)] = mapped(mapping);
    // glTF allows no gap between sets.
    for (int set = 0; set < binding.uvSets.begin()->first; ++set)
        if (!attributes.contains(uvSemantic(set)))
            attributes[uvSemantic(set)] =
                set == 0 ? mapped({page.canvas->map->planarFromObject()}) : attributes[uvSemantic(0)];

    if (binding.dropsColors) {
        // Colour sets are numbered without gaps, so where others follow, this one turns white.
        if (attributes.contains("COLOR_1"))
            std::ranges::fill(attributes["COLOR_0"].values, 1.0F);
        else
            attributes.erase("COLOR_0");
    }
    if (binding.tangents == PageBinding::Tangents::Dropped)
        attributes.erase("TANGENT");
    if (binding.tangents == PageBinding::Tangents::AlongFirstUvs && attributes.contains("NORMAL")) {
        const glm::dmat2x4 rows = glm::transpose(binding.uvSets.at(0).fromObject);
        std::vector<glm::vec4> tangents;
        for (const glm::vec3& normal : attributes["NORMAL"].toVectors<3>())
            tangents.emplace_back(pageTangent({glm::dvec3(rows[0]), glm::dvec3(rows[1])}, normal));
        attributes["TANGENT"] = Elements::from(tangents);
    }
}

class MeshWriter {
public:
    MeshWriter(GltfAsset& asset, const Level& level, const ExportPlan& plan, const std::vector<PageBinding>& bindings)
        : m_asset(asset), m_level(level), m_plan(plan), m_bindings(bindings)
    {
        for (const JsonField& node : m_level.asset()["nodes"].items())
            if (node["mesh"])
                ++m_meshUsers[node["mesh"].integer(0, std::numeric_limits<int>::max())];
    }

    /// Writes one mesh for `nodes`. `painted` holds the pages of each of its painted primitives.
    void writeMesh(const std::vector<int>& nodes, const std::map<int, std::span<const ExportPage>>& painted)
    {
        const int meshIndex = m_asset.json["nodes"][nodes.front()]["mesh"];
        m_meshUsers[meshIndex] -= int(nodes.size());
        const JsonField original = m_level.asset()["meshes"].element(meshIndex);
        Json::array_t primitives;
        for (int index = 0; index < int(original["primitives"].size()); ++index) {
            const JsonField primitive = original["primitives"].element(index);
            if (painted.contains(index))
                writeSurface(primitive, painted.at(index), primitives);
            else
                primitives.push_back(primitive.json());
        }

        for (std::size_t first = 0; first < primitives.size(); first += maxPrimitivesPerMesh) {
            const std::span part =
                std::span(primitives).subspan(first, std::min(maxPrimitivesPerMesh, primitives.size() - first));
            Json mesh = original.json();
            mesh["primitives"] = Json::array_t(part.begin(), part.end());
            if (first == 0 && m_meshUsers[meshIndex] == 0) {
                m_asset.json["meshes"][meshIndex] = std::move(mesh);
                continue;
            }
            const int added = m_asset.add("meshes", std::move(mesh));
            for (const int node : nodes)
                if (first == 0)
                    m_asset.json["nodes"][node]["mesh"] = added;
                else
                    addChild(node, first / maxPrimitivesPerMesh + 1, added);
        }
    }

private:
    void addChild(int node, std::size_t number, int mesh)
    {
        const QString meshName = m_asset["meshes"].element(mesh)["name"].text("Painted");
        const QString name =
            partName(m_asset["nodes"].element(node)["name"].text(meshName), "_part" + QString::number(number));
        const int child = m_asset.add("nodes", {{"name", name.toStdString()}, {"mesh", mesh}});
        m_asset.addChild(node, child);
    }

    void writeSurface(const JsonField& original, std::span<const ExportPage> pages, Json::array_t& primitives)
    {
        const GltfAsset& source = m_level.asset();
        Attributes attributes;
        for (const std::string& semantic : original["attributes"].keys())
            attributes[semantic] = readElements(source, source["accessors"].element(original["attributes"][semantic]));
        const CutSurface& cut = m_plan.cuts.at(pages.front().face().surface);

        if (!cut.unpainted.indices.empty())
            primitives.push_back(write(original, cut.hasNewVertices ? geometryOf(cut.unpainted, attributes)
                                                                    : onOriginalVertices(cut.unpainted)));

        std::map<int, Geometry> byMaterial;
        for (std::size_t index = 0; index < pages.size(); ++index) {
            if (cut.pages[index].indices.empty())
                continue;
            const PageBinding& binding = m_bindings[pages[index].number];
            Geometry geometry = geometryOf(cut.pages[index], attributes);
            bind(geometry.attributes, pages[index], binding);
            byMaterial[binding.material].append(geometry);
        }
        for (auto& [material, geometry] : byMaterial) {
            Json& primitive = primitives.emplace_back(write(original, std::move(geometry)));
            primitive["material"] = material;
            eraseExtension(primitive, "KHR_materials_variants"); // A variant would switch the paint off.
        }
    }

    static Geometry onOriginalVertices(const MeshPiece& piece)
    {
        Geometry geometry;
        for (const std::uint32_t index : piece.indices)
            geometry.indices.push_back(piece.vertices[index].sources[0]);
        return geometry;
    }

    /// A geometry with no attributes uses the attributes of `original`.
    Json write(const JsonField& original, Geometry geometry)
    {
        Json primitive = original.json();
        primitive.erase("mode");
        primitive["indices"] = m_asset.add("accessors", writeIndices(m_asset, geometry.indices));
        if (!geometry.attributes.empty())
            primitive["attributes"].clear();
        for (auto& [semantic, elements] : geometry.attributes)
            primitive["attributes"][semantic] =
                m_asset.add("accessors", writeAttribute(m_asset, semantic, std::move(elements)));
        return primitive;
    }

    GltfAsset& m_asset;
    const Level& m_level;
    const ExportPlan& m_plan;
    const std::vector<PageBinding>& m_bindings;
    std::map<std::int64_t, int> m_meshUsers; ///< How many nodes still show each original mesh.
};

} // namespace

UvMapping UvMapping::ofPage(const ExportPage& page, const Box2& uvs)
{
    const Box2 texels = page.page.texels.box();
    const glm::dvec2 scale = uvs.size() / texels.size();
    return {page.canvas->map->fromObject({{scale.x, 0}, {0, scale.y}, uvs.min - texels.min * scale}), glm::dmat2(0),
            uvs};
}

Json copyOfMaterial(const Level& level, int material, const QString& suffix)
{
    Json json = level.asset()["materials"].element(material).json();
    json["name"] = copyName(level.materials()[material].name, '_' + suffix).toStdString();
    eraseExtension(json, "MSFT_lod"); // MSFT_lod's plainer materials would hide the paint at a distance.
    return json;
}

void writePaintedMeshes(GltfAsset& asset, const Level& level, const ExportPlan& plan,
                        const std::vector<PageBinding>& bindings)
{
    std::map<int, std::map<int, std::span<const ExportPage>>> nodes;
    for (const auto& [surface, pages] : pagesBySurface(plan.pages))
        nodes[level.surface(surface).node][level.surface(surface).primitive] = pages;
    MeshWriter writer(asset, level, plan, bindings);
    std::map<int, std::vector<int>> users;
    for (const auto& [copy, model] : plan.sharedCopies)
        users[model].push_back(copy);
    for (const auto& [node, painted] : nodes) {
        users[node].push_back(node);
        writer.writeMesh(users[node], painted);
    }
}

} // namespace daub
