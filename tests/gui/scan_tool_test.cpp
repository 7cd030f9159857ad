#include "tests/gui/editor_driver.h"
#include "tests/support/scan_files.h"
#include "widgets/controls/banner.h"

namespace daub {
namespace {

/// The room without its ceiling, so that its floor can be clicked from above.
void openRoom(EditorDriver& editor, const VoxelPlacement& capture)
{
    std::vector<TestSplat> room = scannedRoom();
    std::erase_if(room, [](const TestSplat& splat) { return splat.position.y > 2.4; });
    editor.drop(editor.scratch.write("room.ply", plyOf(movedSplats(room, capture.worldFromFile()))));
}

class ScanToolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRawScanIsLevelledBuiltCroppedAndExported()
    {
        EditorDriver editor;
        openRoom(editor, {.rotationDegrees = {5, 0, 0}, .offset = {0, -1, 0}});
        const Collision& collision = editor.project().collision;
        EditorDriver::click(editor.find("levelScan"));
        EditorDriver::click(editor.find("buildFromScan"));
        QTRY_VERIFY(collision.hasVoxels());
        QVERIFY(collision.placed().isSolid({0.5, 0, 0.5}) && collision.placed().isSolid({3.5, 0, 2.5}));

        EditorDriver::type(editor.find("scanVoxelSize"), "0.1");
        QTRY_COMPARE(collision.voxels()->voxelSize(), 0.1);
        const Box3 box = collision.recipe.value_or(ScanRecipe()).box.value_or(Box3());
        editor.lookDownOn(box.centre(), 9);
        editor.drag({{box.max.x, box.centre().y, box.centre().z}, {2, box.centre().y, box.centre().z}});
        QTRY_VERIFY(!collision.placed().isSolid({3.5, 0, 2.5}));
        QVERIFY(collision.placed().isSolid({1.8, 0, 2.5}));
        editor.document().history().undo();
        QVERIFY(collision.placed().isSolid({3.5, 0, 2.5}));

        editor.chooseFile(editor.scratch.path("room.voxel.json"));
        editor.trigger("exportVoxels");
        QVERIFY(loadVoxels(editor.scratch.path("room.voxel.json")).voxels->isSolid({3.5, 0, 2.5}));
        VERIFY_CONTAINS(editor.window.findChild<Banner*>()->message(), "line up");
    }

    void clicksLevelAndScaleIt()
    {
        EditorDriver editor;
        const VoxelPlacement capture{.rotationDegrees = {0, 0, 8}, .offset = {0, -1, 0}};
        openRoom(editor, capture);
        const auto inWorld = [&](glm::dvec3 point) {
            return transformPoint(editor.project().collision.worldFromScan() * capture.worldFromFile(), point);
        };
        editor.lookDownOn({2, 0, 1.5});
        EditorDriver::choose(editor.find("scanClicks"), 1);
        for (const glm::dvec3 point : {glm::dvec3(1, 0, 0.8), glm::dvec3(3, 0, 0.8), glm::dvec3(2, 0, 2.2)})
            editor.drag({inWorld(point)});
        COMPARE_NEAR(std::abs(inWorld({}).y) + std::abs(inWorld({4, 0, 3}).y), 0, 0.01);

        editor.lookDownOn(inWorld({2, 0, 1.5}));
        EditorDriver::choose(editor.find("scanClicks"), 2);
        EditorDriver::type(editor.find("scanLength"), "6");
        for (const glm::dvec3 point : {glm::dvec3(1, 0, 1.5), glm::dvec3(3, 0, 1.5)})
            editor.drag({inWorld(point)});
        COMPARE_NEAR(editor.project().collision.scanPlacement().scale, 3, 0.05);
    }
};

DAUB_TEST(ScanToolTest)

} // namespace
} // namespace daub

#include "scan_tool_test.moc"
