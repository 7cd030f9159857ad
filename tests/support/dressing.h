#pragma once

#include "core/paint/rules/derived_paint.h"
#include "core/sample/shapes.h"
#include "core/script/paint_script.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

/// A document that runs whole paint scripts, and is inspected with its rules and paths evaluated.
class Dressing : public Document {
public:
    explicit Dressing(const Project& project) : Document(project) { scratch.write("sign.png", quadrants()->bytes); }

    /// Runs a script whose JSON object has `members`.
    void run(const QByteArray& members)
    {
        applyPaintScript(*this, scratch.write("script.json", '{' + members + '}'), warnings);
    }
    void act(const QByteArray& actions) { run(R"("actions": [)" + actions + ']'); }
    /// Sets the rules of the layer "a", which is added if need be.
    void setRules(const QByteArray& rules) { run(R"("layers": [{"name": "a", "rules": [)" + rules + "]}]"); }

    const Project& shown()
    {
        if (!m_shown)
            (m_shown = project())->paint =
                DerivedPaint(level()).following(paint(), Sharpness::Full).flattened(paint(), warnings);
        return *m_shown;
    }
    int weightAt(glm::dvec3 point, int layer = 0)
    {
        return daub::weightAt(shown(), paint().layers.at(layer).id, point);
    }
    Rgba8 decalAt(glm::dvec3 point) { return decalColorAt(shown(), point); }

    Scratch scratch;
    Warnings warnings;

private:
    std::optional<Project> m_shown;
    QMetaObject::Connection m_forgets = connect(&history(), &History::changed, this, [this] { m_shown.reset(); });
};

inline Mesh boxOf(const Box3& box)
{
    Mesh mesh;
    addBox(mesh, box);
    return mesh;
}

/// One mesh with the positions and triangles of all `parts`.
inline Mesh joined(const std::vector<Mesh>& parts)
{
    Mesh mesh;
    for (const Mesh& part : parts) {
        for (const std::uint32_t vertex : part.indices)
            mesh.indices.push_back(std::uint32_t(mesh.positions.size()) + vertex);
        mesh.positions.insert(mesh.positions.end(), part.positions.begin(), part.positions.end());
    }
    return mesh;
}

/// The same shape, with each triangle cut into four.
inline Mesh subdivided(const Mesh& coarse)
{
    Mesh mesh;
    for (std::uint32_t triangle = 0; triangle < coarse.triangleCount(); ++triangle) {
        const auto corner = [&](int index) { return coarse.positions[coarse.vertexOf(triangle, index % 3)]; };
        for (const std::uint32_t vertex : {0, 1, 5, 1, 2, 3, 3, 4, 5, 1, 3, 5})
            mesh.indices.push_back(std::uint32_t(mesh.positions.size()) + vertex);
        for (int index = 0; index < 3; ++index)
            mesh.positions.insert(mesh.positions.end(), {corner(index), (corner(index) + corner(index + 1)) / 2.0F});
    }
    return mesh;
}

/// A grid of squares from the origin along +X and +Z, with shared vertices and no normals.
inline Mesh terrainOf(int cells, double cellMetres, const std::function<double(double x, double z)>& heightAt)
{
    Mesh mesh;
    const auto side = std::uint32_t(cells + 1);
    for (std::uint32_t vertex = 0; vertex < side * side; ++vertex) {
        const glm::dvec2 place = glm::dvec2(glm::uvec2(vertex % side, vertex / side)) * cellMetres;
        mesh.positions.emplace_back(place.x, heightAt(place.x, place.y), place.y);
        if (vertex % side + 1 < side && vertex / side + 1 < side)
            mesh.indices.insert(mesh.indices.end(),
                                {vertex, vertex + side, vertex + 1, vertex + 1, vertex + side, vertex + side + 1});
    }
    return mesh;
}

} // namespace daub
