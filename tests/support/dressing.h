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
