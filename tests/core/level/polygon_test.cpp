#include "core/level/import/triangulation.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <QRandomGenerator>

namespace daub {

namespace {

using Outline = std::vector<glm::dvec2>;

double areaOf(const Outline& outline)
{
    double twice = 0;
    for (std::size_t i = 0; i < outline.size(); ++i)
        twice += cross2(outline[i], outline[(i + 1) % outline.size()]);
    return twice / 2;
}

QString daeSource(const QString& id, const QString& names, const QString& values)
{
    const qsizetype count = values.count(' ') + 1;
    QString parameters;
    for (const QChar name : names)
        parameters += QString("<param type='float' name='%1'/>").arg(name);
    return QString("<source id='%1'><float_array id='%1s' count='%2'>%3</float_array><technique_common>"
                   "<accessor source='#%1s' count='%4' stride='%5'>%6</accessor></technique_common></source>")
        .arg(id, QString::number(count), values, QString::number(count / names.size()), QString::number(names.size()),
             parameters);
}

/// Each corner of a triangle is four indices: of its position, its first and its second UV, and its colour.
QByteArray quadDae(const QString& secondTriangle)
{
    const QString sources = daeSource("p", "XYZ", "0 0 0 1 0 0 1 1 0 0 1 0") + daeSource("t", "ST", "0 0 0.6 0.6") +
                            daeSource("c", "RGB", "1 0 0 0 0 1");
    return QString("<COLLADA version='1.4.1'><library_geometries><geometry id='g'><mesh>%1"
                   "<vertices id='v'><input semantic='POSITION' source='#p'/></vertices><triangles count='2'>"
                   "<input semantic='VERTEX' source='#v' offset='0'/>"
                   "<input semantic='TEXCOORD' source='#t' offset='1' set='0'/>"
                   "<input semantic='TEXCOORD' source='#t' offset='2' set='1'/>"
                   "<input semantic='COLOR' source='#c' offset='3'/><p>0 0 0 0 1 0 0 0 2 0 0 0 %2</p>"
                   "</triangles></mesh></geometry></library_geometries><library_visual_scenes><visual_scene id='s'>"
                   "<node><instance_geometry url='#g'/></node></visual_scene></library_visual_scenes>"
                   "<scene><instance_visual_scene url='#s'/></scene></COLLADA>")
        .arg(sources, secondTriangle)
        .toUtf8();
}

class PolygonTest : public QObject {
    Q_OBJECT

    /// Triangles that all face the polygon's way and have its area between them neither overlap nor stick out.
    static void expectExactCover(Outline outline, double area)
    {
        const SurfaceAxes plane = turned(uprightAxes(glm::normalize(glm::dvec3(1, 2, -3))), 0.4);
        for (std::size_t start = 0; start < outline.size(); ++start) {
            std::vector<glm::dvec3> corners;
            for (const glm::dvec2& point : outline)
                corners.emplace_back(glm::vec3(plane.right * point.x + plane.up * point.y));
            double sum = 0;
            const auto triangles = triangulate(corners);
            for (const auto& [a, b, c] : triangles) {
                const double own = glm::dot(areaVector({corners[a], corners[b], corners[c]}), plane.normal) / 2;
                QVERIFY(own > -1e-4);
                sum += std::abs(own);
            }
            QCOMPARE(triangles.size(), outline.size() - 2);
            COMPARE_NEAR(sum, area, 1e-3);
            std::ranges::rotate(outline, outline.begin() + 1);
        }
    }

private Q_SLOTS:
    void notchesDoorsAndWindowsStayOpen()
    {
        expectExactCover({{0, 0}, {4, 0}, {4, 2}, {2, 2}, {2, 4}, {0, 4}}, 12);
        expectExactCover({{0, 0}, {2, 1}, {4, 0}, {2, 3}}, 4);
        expectExactCover({{0, 0}, {1, 0}, {1, 2}, {2, 2}, {2, 0}, {3, 0}, {4, 0}, {4, 3}, {4, 3}, {0, 3}}, 10);
        // A window, reached from a corner along a pair of edges.
        expectExactCover({{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}}, 12);
        // Two windows, the second reached from the first.
        expectExactCover({{0, 0},
                          {7, 0},
                          {7, 4},
                          {0, 4},
                          {0, 0},
                          {1, 1},
                          {1, 3},
                          {3, 3},
                          {4, 3},
                          {6, 3},
                          {6, 1},
                          {4, 1},
                          {4, 3},
                          {3, 3},
                          {3, 1},
                          {1, 1}},
                         20);
    }

    void anyStarOrCombIsCovered()
    {
        QRandomGenerator random(6);
        for (int round = 0; round < 60; ++round) {
            const int count = 4 + random.bounded(14);
            Outline star;
            Outline comb{{0, 0}, {count, 0}};
            for (int i = 0; i < count; ++i) {
                const double angle = glm::radians(360.0 * i / count);
                star.push_back(glm::dvec2(std::cos(angle), std::sin(angle)) * (0.2 + random.bounded(5.0)));
                const int height = 1 + random.bounded(3);
                comb.insert(comb.end(), {{count - i, height}, {count - i - 1, height}});
            }
            expectExactCover(star, areaOf(star));
            expectExactCover(comb, areaOf(comb));
        }
    }

    void aConcaveFloorKeepsItsAreaInEveryFormat()
    {
        const QByteArray corners = "0 0 0\n4 0 0\n4 0 -2\n2 0 -2\n2 0 -4\n0 0 -4\n";
        const Scratch scratch;
        for (const QString& path :
             {scratch.write("l.obj", "v " + corners.trimmed().replace("\n", "\nv ") + "\nf 1 2 3 4 5 6\n"),
              scratch.write("l.ply", "ply\nformat ascii 1.0\nelement vertex 6\nproperty float x\nproperty float y\n"
                                     "property float z\nelement face 1\nproperty list uchar int vertex_indices\n"
                                     "end_header\n" +
                                         corners + "6 2 3 4 5 0 1\n")}) {
            const LevelPtr level = imported(path).level;
            double area = 0;
            for (const Triangle3& triangle : level->cornersOf(level->faces().at(0)))
                area += areaVector(triangle).y / 2;
            QCOMPARE(area, 12);
        }
    }

    void verticesAreJoinedOnlyWhereAllTheirValuesAgree()
    {
        const auto vertexCount = [](const QString& secondTriangle) {
            const Scratch scratch;
            return imported(scratch.write("quad.dae", quadDae(secondTriangle)))
                .level->surfaces()
                .at(0)
                .mesh->positions.size();
        };
        QCOMPARE(vertexCount("0 0 0 0 2 0 0 0 3 0 0 0"), 4U);
        QCOMPARE(vertexCount("0 0 1 0 2 0 1 0 3 0 1 0"), 6U);
        QCOMPARE(vertexCount("0 0 0 1 2 0 0 1 3 0 0 1"), 6U);
    }
};

DAUB_TEST(PolygonTest)

} // namespace

} // namespace daub

#include "polygon_test.moc"
