#include "core/base/io/file_kinds.h"
#include "core/base/io/files.h"
#include "core/collision/collision.h"
#include "core/collision/scan/scan_file.h"
#include "core/collision/scan/scan_order.h"
#include "tests/support/harness.h"
#include "tests/support/scan_files.h"

#include <QRandomGenerator>

#include <glm/gtc/quaternion.hpp>

namespace daub {
namespace {

glm::mat3 covarianceOf(const Gaussian& splat)
{
    const auto [x, y, z, w] = splat.rotation;
    glm::mat3 axes = glm::mat3_cast(glm::normalize(glm::quat(w, x, y, z)));
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] *= std::exp(splat.logSizes()[axis]);
    return axes * glm::transpose(axes);
}

float sizeOf(const glm::mat3& matrix)
{
    return glm::length(matrix[0]) + glm::length(matrix[1]) + glm::length(matrix[2]);
}

class ScanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFormatPlacesItsSplatAsPlayCanvasDoes()
    {
        const Scratch scratch;
        for (const auto& [name, bytes] : oneSplatInEachFormat()) {
            QCOMPARE(kindOf(scratch.write(name, bytes)), FileKind::Scan);
            const Gaussian splat = loadScan(scratch.path(name))->splats.at(0);
            QVERIFY2(glm::distance(splat.position, {1, 2, 3}) < 1e-4, qPrintable(name));
            QVERIFY2(splat.color.r >= 253 && splat.color.g <= 2 && splat.color.b <= 2 && splat.color.a == 128,
                     qPrintable(name));
            COMPARE_NEAR(std::exp(splat.logSizes().y), 0.1, 0.002);
        }
    }

    void aTwoDimensionalGaussianHasNoThickness()
    {
        const Scratch scratch;
        const ScanPtr scan = loadScan(scratch.write("a.ply", oneSplatInEachFormat()["flat.ply"]));
        QVERIFY(std::exp(scan->splats.at(0).logSizes().z) < 1e-5);
    }

    void aDecimatedScanHasAllItsSplats()
    {
        REQUIRE_SHARED_DATA();
        QCOMPARE(loadScan(sharedPath("scans/tiny/opacity_linear.ply"))->splats.size(), 800U);
    }

    void halfAFileIsAnErrorThatNamesIt()
    {
        const Scratch scratch;
        for (const auto& [name, bytes] : oneSplatInEachFormat())
            for (const qsizetype size : {qsizetype(0), bytes.size() / 2, bytes.size() - 3})
                VERIFY_CONTAINS(errorOf([&, path = scratch.write(name, bytes.first(size))] { loadScan(path); }),
                                name + ": ");
        VERIFY_CONTAINS(errorOf([&] { loadScan(scratch.path("gone.ply")); }), "gone.ply: there is no such file");
    }

    void tooManySplatsAreRefusedBeforeAnyIsRead()
    {
        const Scratch scratch;
        const QByteArray ply = plyOf({{}}).replace("vertex 1", "vertex 16777217");
        VERIFY_CONTAINS(errorOf([&] { loadScan(scratch.write("a.ply", ply)); }), "the limit is 16");
        const QByteArray spz = oneSplatInEachFormat()["4.spz"].replace(8, 4, "\xFF\xFF\xFF\x7F");
        VERIFY_CONTAINS(errorOf([&] { loadScan(scratch.write("a.spz", spz)); }), "the limit is 16");
    }

    void aHeaderFromWindowsReadsTheSameAndSplatsThatCannotShowAreLeftOut()
    {
        const Scratch scratch;
        QByteArray ply = plyOf({{{1, 2, 3}}, {{NAN, 0, 0}}, {.opacity = 1e-4F}});
        const qsizetype end = ply.indexOf("end_header") + 11;
        ply = ply.first(end).replace("\n", "\r\n").replace("float ", "float32 ") + ply.sliced(end);
        const ScanPtr scan = loadScan(scratch.write("a.ply", ply));
        QVERIFY(scan->splats.size() == 1 && scan->splats[0].position == glm::vec3(1, 2, 3));
    }

    void oneScanInFiveFormatsHasTheSameEllipsoids()
    {
        REQUIRE_SHARED_DATA();
        const std::vector<Gaussian> expected = loadScan(sharedPath("scans/playbot3.ply"))->splats;
        for (const QString name :
             {"playbot3.compressed.ply", "playbot3.current.spz", "playbot3.glb", "playbot_lods/3_0"}) {
            const std::vector<Gaussian> splats = loadScan(sharedPath("scans/" + name))->splats;
            COMPARE_NEAR(double(splats.size()), double(expected.size()), 5);
            // Compressing sorts them anew, so each is found by its place.
            int alike = 0;
            for (std::size_t index = 0; index < 100; ++index) {
                const Gaussian& wanted = expected[index * 300];
                const Gaussian found = std::ranges::min(
                    splats, {}, [&](const Gaussian& each) { return glm::distance(each.position, wanted.position); });
                alike += int(glm::distance(found.position, wanted.position) < 0.002 &&
                             std::abs(found.color.g - wanted.color.g) <= 3 &&
                             std::abs(found.color.a - wanted.color.a) <= 1 &&
                             sizeOf(covarianceOf(found) - covarianceOf(wanted)) < 0.1 * sizeOf(covarianceOf(wanted)));
            }
            QVERIFY2(alike >= 98, qPrintable(name + ": " + QString::number(alike)));
        }
        COMPARE_NEAR(double(loadScan(sharedPath("scans/playbot_lods"))->splats.size()), 500'000, 100);
    }

    void gzippedSpzReadsAsSplatTransformReadsIt()
    {
        REQUIRE_SHARED_DATA();
        // Version 3.13.1 gives the second splat a z of -1 in the one file and 1 in the other, and the logarithm of its
        // size as -2.3125.
        for (const auto& [name, z] : {std::pair("minimal-v2.spz", -1.0F), {"minimal-v3.spz", 1.0F}}) {
            const Gaussian splat = loadScan(sharedPath(QString("scans/tiny/") + name))->splats.at(1);
            QVERIFY(splat.position == glm::vec3(0, 0, z) && splat.logSizes() == glm::vec3(-2.3125));
        }
    }

    void aScanLiesInItsVoxelsOfEitherVersion()
    {
        REQUIRE_SHARED_DATA();
        const ScanPtr scan = loadScan(sharedPath("voxels/marker.ply"));
        for (const QString name : {"marker", "legacy_marker"}) {
            Collision collision;
            collision.setVoxels(loadVoxels(sharedPath("voxels/" + name + ".voxel.json")), {});
            collision.placement = {collision.placement.isTurned, 2, {10, 20, 30}, {4, 5, 6}};
            for (const Gaussian& splat : scan->splats)
                QVERIFY(collision.placed().isSolid(transformPoint(collision.worldFromScan(), splat.position)));
        }
    }

    void theOrderRunsFromFarToNearAndKeepsWhatShowsMost()
    {
        QRandomGenerator random(3);
        std::vector<TestSplat> splats(3000);
        for (std::size_t index = 0; index < splats.size(); ++index)
            splats[index] = {{random.bounded(2.0), random.bounded(2.0), -1 - random.bounded(9.0)},
                             glm::vec3(1),
                             index % 10 == 0 ? 0.3F : 0.005F};
        const Scratch scratch;
        const ScanPtr scan = loadScan(scratch.write("a.ply", plyOf(splats)));
        for (const std::size_t budget : {3000, 500}) {
            const std::vector<std::uint32_t> order = drawingOrder(*scan, {{}, {0, 0, -1}, budget});
            QCOMPARE(std::set(order.begin(), order.end()).size(), budget);
            QCOMPARE(std::ranges::count_if(order, [](std::uint32_t index) { return index % 10 == 0; }), 300);
            for (std::size_t rank = 1; rank < order.size(); ++rank)
                QVERIFY(splats[order[rank - 1]].position.z <= splats[order[rank]].position.z + 0.002);
        }
    }
};

DAUB_TEST(ScanTest)

} // namespace

} // namespace daub

#include "scan_test.moc"
