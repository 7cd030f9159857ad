#include "core/document/reimport/reimport.h"
#include "core/paint/brush/fill.h"
#include "tests/support/dressing.h"

#include <random>

namespace daub {

namespace {

using Heights = std::function<double(double x, double z)>;

double hills(double x, double z)
{
    return 1.2 * std::sin(x * 0.9) * std::cos(z * 0.7);
}

/// Hills of 12 m, steep enough to have many faces, with a hard stroke, a soft one, a decal and a path.
Project paintedHills()
{
    Dressing level(projectOf({terrainOf(48, 0.25, hills)}));
    const auto at = [](double x, double z) { return QString("[%1, %2, %3]").arg(x).arg(hills(x, z)).arg(z); };
    QStringList line;
    for (int step = 1; step < 24; ++step)
        line << at(step / 2.0, 6 + 4 * std::sin(step / 3.0));
    level.run(
        QString(
            R"("settings": {"texelsPerMetre": 128}, "layers": [{"name": "hard"}, {"name": "soft"}, {"name": "road"}], "actions": [
        {"stroke": "hard", "points": [%1], "radius": 0.8}, {"stroke": "soft", "points": [%1], "radius": 3, "hardness": 0, "wrap": true},
        {"decal": "sign.png", "at": %2}, {"path": "road", "points": [%3, %2]}])")
            .arg(line.join(", "), at(3.5, 9), at(1, 1))
            .toUtf8());
    return level.project();
}

Mesh warped(Mesh mesh, const std::function<glm::dvec3(glm::dvec3)>& warp)
{
    std::ranges::transform(mesh.positions, mesh.positions.begin(),
                           [&](glm::vec3 position) { return glm::vec3(warp(position)); });
    return mesh;
}

/// Each triangle has vertices of its own, as in a mesh that is shaded flat.
Mesh unwelded(const Mesh& shared)
{
    Mesh mesh;
    for (const std::uint32_t vertex : shared.indices) {
        mesh.indices.push_back(std::uint32_t(mesh.positions.size()));
        mesh.positions.push_back(shared.positions[vertex]);
    }
    return mesh;
}

/// A change to the hills, and where it takes each of their points.
struct Remodelling {
    Mesh mesh;
    std::function<glm::dvec3(glm::dvec3)> warp = std::identity();
};

std::map<QByteArray, Remodelling> remodellings()
{
    const Mesh grid = terrainOf(48, 0.25, hills);
    const auto byWarp = [](const Mesh& mesh, const std::function<glm::dvec3(glm::dvec3)>& warp) {
        return Remodelling{warped(mesh, warp), warp};
    };
    const auto raise = [](double metres) {
        return [metres](glm::dvec3 at) {
            return at + glm::dvec3(0, metres * glm::smoothstep(4.0, 1.0, std::hypot(at.x - 5, at.z - 7)), 0);
        };
    };
    Mesh flipped = grid;
    for (std::size_t first = 0; first < flipped.indices.size(); first += std::size_t(6) * 37) {
        const std::span quad = std::span(flipped.indices).subspan(first, 6);
        std::ranges::copy(std::array{quad[0], quad[1], quad[5], quad[0], quad[5], quad[2]}, quad.begin());
    }
    return {{"sculpted", byWarp(grid, raise(3))},
            {"sculpted, and shaded flat", byWarp(unwelded(grid), raise(3))},
            {"sculpted, with some quads split anew", byWarp(flipped, raise(3))},
            {"moved far", byWarp(grid, [](glm::dvec3 at) { return glm::dvec3(40 - at.z, at.y + 3, at.x); })},
            {"scaled", byWarp(grid, [](glm::dvec3 at) { return at * 1.7; })},
            {"subdivided", {subdivided(grid)}},
            {"decimated", {terrainOf(20, 0.6, hills)}},
            {"meshed anew", {terrainOf(75, 0.16, hills)}},
            {"meshed anew, and raised a little", byWarp(terrainOf(75, 0.16, hills), raise(0.05))}};
}

class RemodellingTest : public QObject {
    Q_OBJECT

    Project m_before;

private Q_SLOTS:
    void initTestCase() { m_before = paintedHills(); }

    void thePaintStays_data()
    {
        QTest::addColumn<QByteArray>("change");
        for (const auto& [name, remodelling] : remodellings())
            QTest::newRow(name.constData()) << name;
    }

    void thePaintStays()
    {
        QFETCH(QByteArray, change);
        const auto [mesh, warp] = remodellings().at(change);
        const Project after = reimported(m_before, projectOf({mesh}));
        QVERIFY(after.paint.orphans.empty());

        constexpr int samples = 4000;
        std::mt19937 random(1);
        std::uniform_real_distribution<double> across(0, 12);
        int same = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const glm::dvec2 place{across(random), across(random)};
            const glm::dvec3 point = surfaceAt(*m_before.level, {place.x, hills(place.x, place.y), place.y}).position;
            same += std::ranges::all_of(after.paint.layers, [&, &warp = warp](const Layer& layer) {
                return std::abs(weightAt(m_before, layer.id, point) - weightAt(after, layer.id, warp(point))) <= 8;
            });
        }
        QVERIFY2(same >= samples * 0.99, qPrintable(QString::number(same)));
        COMPARE_NEAR(glm::distance(after.paint.decals[0].position, warp(m_before.paint.decals[0].position)), 0, 0.06);
        COMPARE_NEAR(
            glm::distance(after.paint.paths[0].points[1].position, warp(m_before.paint.paths[0].points[1].position)), 0,
            0.1);
    }

    void twentyEditsLeaveTheRestAsItWas_data()
    {
        QTest::addColumn<bool>("removesTriangles");
        QTest::newRow("sculpting") << false;
        QTest::newRow("cutting") << true;
    }

    void twentyEditsLeaveTheRestAsItWas()
    {
        QFETCH(bool, removesTriangles);
        Project project = m_before;
        Mesh mesh = terrainOf(48, 0.25, hills);
        for (std::size_t edit = 0; edit < 20; ++edit) {
            mesh.positions[49 * (edit % 5 + 2) + 2 * edit + 3].y += 0.2F;
            if (removesTriangles)
                mesh.indices.erase(mesh.indices.begin(), mesh.indices.begin() + 3);
            project = reimported(project, projectOf({mesh}));
        }
        for (int step = 0; step < 5000; ++step) {
            const glm::dvec2 place(std::fmod(step * 0.618, 12), 2.6 + step * 0.00187);
            const glm::dvec3 point(place.x, hills(place.x, place.y), place.y);
            for (const Layer& layer : project.paint.layers)
                QCOMPARE(weightAt(project, layer.id, point), weightAt(m_before, layer.id, point));
        }
        QCOMPARE(project.paint.decals[0].position, m_before.paint.decals[0].position);
    }

    void aRealLevelKeepsItsPaint_data()
    {
        QTest::addColumn<bool>("isSubdivided");
        QTest::addColumn<double>("metres");
        QTest::newRow("half of it moved") << false << 0.1;
        QTest::newRow("subdivided") << true << 0.0;
        QTest::newRow("subdivided, and half of it moved") << true << 0.1;
    }

    void aRealLevelKeepsItsPaint()
    {
        QFETCH(bool, isSubdivided);
        QFETCH(double, metres);
        REQUIRE_SHARED_DATA();
        const Mesh mesh = *imported(sharedPath("dungeon/dungeon.obj")).level->surfaces().at(0).mesh;
        Document before(projectOf({mesh}));
        std::vector<FaceId> faces = before.level().faces();
        before.edit("fill", fillFaces(before.level(), before.paint(), faces, addLayerTo(before), {}).edit);
        std::erase_if(faces, [](FaceId face) { return face.firstTriangle % 2 == 0; });
        before.edit("fill", fillFaces(before.level(), before.paint(), faces, addLayerTo(before), {}).edit);

        const Mesh moved = warped({.positions = mesh.positions, .indices = mesh.indices}, [&](glm::dvec3 at) {
            return at + (at.z < -40 ? glm::dvec3(0.6, 0.6, -0.53) * metres : glm::dvec3(0));
        });
        const Project after = reimported(before.project(), projectOf({isSubdivided ? subdivided(moved) : moved}));
        const Surface movedSurface{.mesh = std::make_shared<const Mesh>(moved)};
        double kept = 0;
        double whole = 0;
        for (std::uint32_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
            const Triangle3 corners = before.level().corners({{}, triangle});
            const bool isSame = std::ranges::all_of(after.paint.layers, [&](const Layer& layer) {
                return weightAt(after, layer.id, middleOf(movedSurface.worldTriangle(triangle))) ==
                       weightAt(before.project(), layer.id, middleOf(corners));
            });
            kept += isSame ? areaOf(corners) : 0;
            whole += areaOf(corners);
        }
        QVERIFY2(kept > 0.98 * whole, qPrintable(QString::number(kept / whole)));
        double orphaned = 0;
        for (const Patch& orphan : after.paint.orphans)
            orphaned += orphan.area();
        QCOMPARE(orphaned, 0);
    }

    void aScaledLevelScalesItsDecals()
    {
        const Project after = reimported(m_before, projectOf({remodellings().at("scaled").mesh}));
        COMPARE_NEAR(after.paint.decals[0].sizeMetres.x, 1.7 * m_before.paint.decals[0].sizeMetres.x, 0.01);
    }

    void aCancelledReimportThrows()
    {
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, carryPaint(m_before, m_before.level, usualReachMetres, progress));
    }
};

DAUB_TEST(RemodellingTest)

} // namespace

} // namespace daub

#include "remodelling_test.moc"
