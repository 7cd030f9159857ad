#include "core/sample/courtyard.h"

#include "core/gltf/asset.h"
#include "core/gltf/builder.h"
#include "core/sample/builtin_textures.h"
#include "core/sample/shapes.h"

#include <glm/gtc/matrix_transform.hpp>

namespace daub {

namespace {

glm::dmat4 at(glm::dvec3 position, double turnDegrees = 0, double scale = 1)
{
    return glm::scale(glm::rotate(glm::translate(glm::dmat4(1), position), glm::radians(turnDegrees), {0, 1, 0}),
                      glm::dvec3(scale));
}

Mesh boxes(std::initializer_list<Box3> list)
{
    Mesh mesh;
    for (const Box3& box : list)
        addBox(mesh, box);
    return mesh;
}

Mesh lathed(const std::vector<glm::dvec2>& profile, int sides)
{
    Mesh mesh;
    addLathe(mesh, profile, sides);
    return mesh;
}

/// Stones that line the opening, and stand a little proud of a wall that is `thickness` deep.
void addSurround(Mesh& mesh, const Arch& arch, double thickness)
{
    constexpr double proud = 0.05;
    constexpr double lining = -0.04;
    constexpr double width = 0.24;
    for (int stone = 0; stone < Arch::segments; ++stone) {
        const bool isKey = stone == Arch::segments / 2;
        const double front = isKey ? 2 * proud : proud;
        const double outset = isKey ? width + 0.1 : width;
        addPrism(mesh,
                 {{arch.point(stone, lining), front},
                  {arch.point(stone + 1, lining), front},
                  {arch.point(stone + 1, outset), front},
                  {arch.point(stone, outset), front}},
                 thickness + 2 * front);
    }
    for (const int end : {0, Arch::segments}) {
        Box3 jamb;
        jamb.add({arch.point(end, lining).x, 0, proud});
        jamb.add({arch.point(end, width), -thickness - proud});
        addBox(mesh, jamb);
    }
}

class CourtyardBuilder {
public:
    GltfAsset build()
    {
        addGround();
        addTiledWall("North wall", at({-6, 0, -4.5}), {12, 4.2, 0.5}, {{3.9, 0.95, 1.9}});
        addTiledWall("Arcade", at({-5.5, 0, 5}, 90), {9.5, 3.3, 0.5},
                     {{1.9, 0.9, 1.6}, {4.6, 0.9, 1.6}, {7.3, 0.9, 1.6}});
        add("Door", {{m_wood, boxes({{{-3.1, 0, -4.85}, {-1.1, 2.9, -4.78}}})},
                     {m_iron, boxes({{{-3.05, 0.5, -4.8}, {-1.15, 0.58, -4.765}},
                                     {{-3.05, 1.7, -4.8}, {-1.15, 1.78, -4.765}}})}});
        addTerrace();
        addPergola();
        addFurniture();
        addLanterns();
        return std::move(m_asset);
    }

private:
    /// Meshes, each with the index of its material.
    using Parts = std::initializer_list<std::pair<int, Mesh>>;

    int plain(const char* name, glm::dvec3 color, double roughness)
    {
        return m_asset.add("materials", plainMaterial(name, {color, 1}, roughness));
    }

    int textured(const char* name, BuiltinTexture texture, glm::dvec3 tint = glm::dvec3(1))
    {
        const int material = plain(name, tint, 0.9);
        Json& json = m_asset.json["materials"][material];
        json["pbrMetallicRoughness"]["baseColorTexture"]["index"] = textureOf(builtin(texture).texture);
        json["normalTexture"]["index"] = textureOf(builtin(texture).normalMap);
        return material;
    }

    int textureOf(const TexturePtr& image)
    {
        if (!m_textures.contains(image))
            m_textures[image] = m_asset.addTexture(image->name, image->bytes, {});
        return m_textures[image];
    }

    void add(const QString& name, Parts parts, std::initializer_list<glm::dmat4> places = {glm::dmat4(1)})
    {
        Json mesh = {{"name", name.toStdString()}};
        for (const auto& [material, part] : parts)
            mesh["primitives"].push_back(writePrimitive(m_asset, part, material));
        const int index = m_asset.add("meshes", std::move(mesh));
        for (int copy = 1; const glm::dmat4& place : places)
            addMeshNode(m_asset, places.size() > 1 ? name + ' ' + QString::number(copy++) : name, index, place);
    }

    void addGround()
    {
        Mesh top;
        addPolygon(top, {{-6, 0, 5}, {6, 0, 5}, {6, 0, -5}, {-6, 0, -5}});
        add("Ground", {{m_earth, top}});
        add("Foundation", {{m_stone, boxes({{{-6.3, -0.66, -5.3}, {6.3, -0.1, 5.3}},
                                            {{-6.2, -0.1, 5}, {6.2, 0.05, 5.2}},
                                            {{-6.2, -0.1, -5.2}, {6.2, 0.05, -5}},
                                            {{-6.2, -0.1, -5}, {-6, 0.05, 5}},
                                            {{6, -0.1, -5}, {6.2, 0.05, 5}}})}});
    }

    void addTiledWall(const QString& name, const glm::dmat4& place, glm::dvec3 size, const std::vector<Arch>& arches)
    {
        Mesh wall;
        addWall(wall, size, arches);
        Mesh trim = boxes({{{-0.08, size.y, -size.z - 0.08}, {size.x + 0.08, size.y + 0.12, 0.08}}});
        for (const Arch& arch : arches)
            addSurround(trim, arch, size.z);
        Mesh roof;
        const double eaves = size.y + 0.12;
        const double end = size.x + 0.15;
        addPrism(roof,
                 {{end, eaves, 0.25},
                  {end, eaves, -size.z - 0.25},
                  {end, eaves + 0.05, -size.z - 0.25},
                  {end, eaves + 0.38, -size.z / 2},
                  {end, eaves + 0.05, 0.25}},
                 size.x + 0.3);
        add(name, {{m_plaster, wall}, {m_stone, trim}, {m_tiles, roof}}, {place});
    }

    void addTerrace()
    {
        add("Terrace", {{m_stone, boxes({{{1.2, 0, -4.5}, {6, 1, -1.5}}})}});
        Mesh stairs;
        for (int step = 1; step <= 4; ++step)
            addBox(stairs, {{1.9, 0, -1.85 + 0.35 * step}, {3.9, 1 - 0.2 * step, -1.5 + 0.35 * step}});
        add("Stairs", {{m_stone, stairs}});
        Mesh ramp;
        addPrism(ramp, {{6, 0, 2.7}, {6, 0, -1.5}, {6, 1, -1.5}}, 1.5);
        add("Ramp", {{m_stone, ramp}});
    }

    void addPergola()
    {
        Mesh pillar = boxes({{{-0.24, 0, -0.24}, {0.24, 0.16, 0.24}}, {{-0.23, 2.28, -0.23}, {0.23, 2.4, 0.23}}});
        addLathe(pillar, {{0.21, 0.16}, {0.21, 0.23}, {0.17, 0.28}, {0.145, 2.14}, {0.21, 2.28}}, 20);
        add("Pillar", {{m_marble, pillar}}, {at({1.55, 1, -1.85}), at({4.2, 1, -1.85})});
        Mesh beams = boxes({{{1.05, 3.4, -1.95}, {4.7, 3.58, -1.75}}});
        for (int rafter = 0; rafter < 7; ++rafter)
            addBox(beams, {{1.3 + 0.51 * rafter, 3.58, -4.5}, {1.39 + 0.51 * rafter, 3.72, -1.35}});
        add("Pergola", {{m_wood, beams}});
    }

    void addFurniture()
    {
        add("Fountain",
            {{m_stone, lathed({{1.15, 0}, {1.15, 0.36}, {1.22, 0.36}, {1.22, 0.48}, {0.95, 0.48}, {0.95, 0.2}}, 8)},
             {m_marble,
              lathed({{0.26, 0.2}, {0.13, 0.6}, {0.11, 1}, {0.46, 1.22}, {0.46, 1.28}, {0.4, 1.28}, {0.4, 1.2}}, 16)},
             {m_water, lathed({{1, 0.34}, {0, 0.34}}, 8)},
             {m_water, lathed({{0.41, 1.25}, {0, 1.25}}, 16)}},
            {at({-2.1, 0, 0.9})});
        add("Potted tree",
            {{m_clay,
              lathed({{0.2, 0}, {0.31, 0.42}, {0.35, 0.42}, {0.35, 0.5}, {0.28, 0.5}, {0.28, 0.44}, {0, 0.44}}, 16)},
             {m_foliage,
              lathed({{0.04, 0.44}, {0.05, 0.58}, {0.27, 0.72}, {0.34, 1}, {0.3, 1.35}, {0.17, 1.8}, {0, 2.15}}, 14)}},
            {at({-3.95, 0, -3.95}), at({-0.25, 0, -3.95}, 70), at({5.35, 1, -3.9}, 140, 1.15)});
        add("Bench",
            {{m_wood, boxes({{{-0.9, 0.4, -0.22}, {0.9, 0.47, 0.22}}})},
             {m_marble, boxes({{{-0.75, 0, -0.18}, {-0.55, 0.4, 0.18}}, {{0.55, 0, -0.18}, {0.75, 0.4, 0.18}}})}},
            {at({2.9, 1, -4.1}), at({2.1, 0, 4}, 8)});
    }

    /// A lantern on a bracket at each side of the door, and one by the arcade. Each holds a light.
    void addLanterns()
    {
        const int glass = plain("Lantern glass", {0.3, 0.2, 0.1}, 0.3);
        setEmission(m_asset, m_asset.json["materials"][glass], {1, 0.62, 0.22});
        Mesh iron = boxes({{{-0.015, 0.3, -0.3}, {0.015, 0.33, 0.03}}, {{-0.04, 0.12, -0.3}, {0.04, 0.4, -0.285}}});
        addLathe(iron, {{0.14, 0.12}, {0.03, 0.22}, {0.01, 0.3}}, 6);
        addLathe(iron, {{0, -0.19}, {0.085, -0.14}, {0.085, -0.12}, {0, -0.12}}, 6);
        const std::initializer_list places{at({-3.65, 2.45, -4.2}), at({-0.55, 2.45, -4.2}),
                                           at({-5.2, 2.3, -0.95}, 90)};
        add("Lantern", {{m_iron, iron}, {glass, lathed({{0.07, -0.12}, {0.105, 0.12}}, 6)}}, places);

        m_asset.json["extensionsUsed"].push_back("KHR_lights_punctual");
        m_asset.json["extensions"]["KHR_lights_punctual"]["lights"].push_back(
            {{"type", "point"}, {"color", {1, 0.55, 0.22}}, {"intensity", 1}, {"range", 3.5}});
        for (Json& node : m_asset.json["nodes"])
            if (node["name"].get<std::string>().starts_with("Lantern"))
                node["extensions"]["KHR_lights_punctual"]["light"] = 0;
    }

    GltfAsset m_asset = emptyAsset();
    std::map<TexturePtr, int> m_textures;
    int m_earth = textured("Earth", BuiltinTexture::Earth);
    int m_plaster = textured("Plaster", BuiltinTexture::Plaster);
    int m_stone = textured("Stone", BuiltinTexture::Stone);
    int m_wood = textured("Wood", BuiltinTexture::Planks);
    int m_tiles = textured("Roof tiles", BuiltinTexture::RoofTiles);
    int m_foliage = textured("Foliage", BuiltinTexture::Moss, {0.55, 0.72, 0.65});
    int m_marble = textured("Marble", BuiltinTexture::Plaster, {0.85, 0.88, 0.92});
    int m_clay = textured("Clay", BuiltinTexture::Plaster, {0.62, 0.3, 0.19});
    int m_iron = plain("Iron", {0.03, 0.03, 0.035}, 0.5);
    int m_water = plain("Water", {0.012, 0.04, 0.038}, 0.04);
};

} // namespace

LevelPtr buildCourtyard()
{
    return std::make_shared<const Level>(CourtyardBuilder().build());
}

} // namespace daub
