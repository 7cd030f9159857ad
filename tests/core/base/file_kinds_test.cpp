#include "core/base/io/file_kinds.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

class FileKindsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void kindsThatShareASuffixAreToldApart()
    {
        const Scratch scratch;
        const QByteArray ply = "ply\nformat ascii 1.0\nelement vertex 0\nproperty float x\n";
        QCOMPARE(kindOf(scratch.write("mesh.PLY", ply + "element face 0\nend_header\n")), FileKind::Level);
        QCOMPARE(kindOf(scratch.write("scan.ply", ply + "property float rot_0\nend_header\n")), FileKind::Scan);
        QCOMPARE(kindOf(scratch.write("room.json", "{\"treeDepth\": 1}")), FileKind::Voxels);
        QCOMPARE(kindOf(scratch.path("a.daub2")), FileKind::Project);
        QCOMPARE(kindOf(scratch.path("notes.txt")), FileKind::Unknown);
        VERIFY_CONTAINS(errorOf([&] { imported(scratch.path("scan.ply")); }),
                        "scan.ply: this is a Gaussian splat scan");
    }

    void realScansAreKnown()
    {
        REQUIRE_SHARED_DATA();
        for (const QString name : {"playbot3.ply", "playbot3.compressed.ply", "playbot3.spz", "playbot3.glb",
                                   "playbot_lods", "playbot_lods/lod-meta.json", "playbot_lods/6_0/meta.json"})
            QCOMPARE(kindOf(sharedPath("scans/" + name)), FileKind::Scan);
    }
};

DAUB_TEST(FileKindsTest)

} // namespace

} // namespace daub

#include "file_kinds_test.moc"
