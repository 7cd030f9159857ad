#include "core/collision/build/scan_voxeliser.h"
#include "core/collision/scan/scan_file.h"
#include "core/collision/voxels/voxel_file.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/scan_files.h"

#include <glm/gtc/type_ptr.hpp>

namespace daub {
namespace {

/// The share of the voxels that are solid in either, which are solid in both.
double agreementOf(const VoxelOccupancy& first, const VoxelOccupancy& second)
{
    double both = 0;
    BlockRange{{}, first.gridSize()}.forEach([&](glm::ivec3 voxel) {
        both += first.isVoxelSolid(voxel) &&
                        second.isSolid(first.bounds().min + (glm::dvec3(voxel) + 0.5) * first.voxelSize())
                    ? 1
                    : 0;
    });
    return both / (double(first.solidVoxels() + second.solidVoxels()) - both);
}

class RawScanTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void aScanWithoutSolidSplatsIsRefused()
    {
        const QString faint = m_scratch.write("faint.ply", plyOf({{.opacity = 0.02F}}));
        const CliRun run({"voxel", "build", faint, "-o", m_scratch.path("a.voxel.json")});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "faint.ply: no splat in the box makes a solid voxel");
    }

    void theFlatAgreesWithSplatTransform()
    {
        REQUIRE_SHARED_DATA();
#ifdef Q_OS_WIN
        SKIP_TEST("The flat is made by a script for Debian's Python");
#endif
        const QString flat = m_scratch.path("flat.ply");
        QCOMPARE(QProcess::execute("/usr/bin/python3", {sharedPath("scans/make_flat.py"), flat}), 0);
        // The script's header says how the flat was levelled and cropped for splat-transform.
        const VoxelPlacement theirs{false, 2.7027, {-2.47, -27.17, -3.36}, {4, 1.4, 2}};
        const ScanRecipe recipe{
            .placement = theirs, .box = {{glm::dvec3(-0.5), {10.5, 5, 4.5}}}, .keepsFloaters = true};
        const double agreement = agreementOf(*voxelise(*loadScan(flat), recipe).voxels,
                                             *loadVoxels(sharedPath("scans/flat.voxel.json")).voxels);
        QVERIFY2(agreement >= 0.99, qPrintable(QString::number(agreement)));

        const std::vector<double> numbers =
            CliRun({"scan", "level", flat, "--scale", "2.7027", "--json"}).json()["matrix"];
        const glm::dmat4 ours = glm::make_mat4(numbers.data()) * glm::inverse(theirs.worldFromFile());
        COMPARE_NEAR(glm::degrees(std::acos(std::min(ours[1].y, 1.0))), 0, 0.3);
        COMPARE_NEAR(transformPoint(ours, {5, 0, 2}).y, 0, 0.02);

        const QString output = m_scratch.path("flat.voxel.json");
        const CliRun built({"voxel", "build", flat, "--level", "--scale", "2.7027", "-o", output, "--json"});
        QVERIFY(built.json().contains("command"));
        const VoxelsPtr voxels = loadVoxels(output).voxels;
        QVERIFY(voxels->bounds().size().z < 5);
        QVERIFY(!voxels->isSolid(transformPoint(ours, {5.06, 1.2, 1.9})));
        QVERIFY(voxels->isSolid(transformPoint(ours, {2.3, 0.75, 2.7})));
    }
};

DAUB_TEST(RawScanTest)

} // namespace
} // namespace daub

#include "raw_scan_test.moc"
