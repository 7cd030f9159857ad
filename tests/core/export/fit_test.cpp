#include "core/base/io/files.h"
#include "core/files/export_project.h"
#include "tests/support/dressing.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

/// Paint that lets the floor show through needs a texel everywhere.
Project veiledFloor(double sideMetres)
{
    Document document(projectOf({floorOf(sideMetres, sideMetres)}));
    fillAt(document, addLayerTo(document, {.color = {1, 1, 1, 0.5}}), {});
    return document.project();
}

ExportPlan planOf(const Project& project, const ExportOptions& options = {})
{
    return planExport(*project.level, project.paint, options);
}

class FitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatFitsKeepsItsDensity()
    {
        const ExportPlan plan = planOf(veiledFloor(30));
        QCOMPARE(plan.paint->settings.texelsPerMetre, 256);
        QCOMPARE(plan.refusal + plan.fitNotes.join(' '), "");
    }

    void whatIsTooLargeIsLoweredAndSaysSo()
    {
        // 512 MiB hold 10,033² texels with their mips, which is 100 a metre on this floor.
        const ExportPlan plan = planOf(veiledFloor(100));
        QCOMPARE(plan.refusal, "");
        QVERIFY(plan.added.textureBytes <= 512 << 20);
        COMPARE_NEAR(plan.paint->settings.texelsPerMetre, 93, 7);
        VERIFY_CONTAINS(plan.fitNotes.join(' '), "lowered from 256 to");
        VERIFY_CONTAINS(plan.fitNotes.join(' '), "INCLUDE");
    }

    void aDensityOrTheLayoutOfFacesLowersNothing()
    {
        for (const ExportOptions& options : {perFace, ExportOptions{.texelsPerMetre = 256}}) {
            const ExportPlan plan = planOf(veiledFloor(100), options);
            QVERIFY(plan.refusal.isEmpty() && plan.added.textureBytes > 512 << 20);
            QCOMPARE(plan.paint->settings.texelsPerMetre, 256);
        }
    }

    void aSmallerBudgetIsFittedToo()
    {
        const ExportPlan plan = planOf(veiledFloor(30), {.budgetBytes = 10 << 20});
        QVERIFY(plan.refusal.isEmpty() && plan.added.textureBytes <= 10 << 20);
    }

    void theLevelsOwnTexturesCount()
    {
        // With its mips this takes a sixth of 512 MiB.
        TestLevel level;
        const int texture = level.asset.addTexture("own", makeTexture({}, ColorBitmap({4096, 4096}, red))->bytes, {});
        level.asset.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = {{"index", texture}};
        level.add(floorOf(1, 1));
        COMPARE_NEAR(double(fitLimitOf(*level.project().level, {}).value_or(0)), 512.0 * 5 / 6 * (1 << 20), 16);
    }

    void mapsThatAloneAreTooLargeAreShrunk()
    {
        Document document(projectOf({floorOf(2, 2)}));
        const TexturePtr large = makeTexture("large", ColorBitmap({1024, 1024}, green));
        fillAt(document, addLayerTo(document, {.texture = large}), {});
        Scratch scratch;
        for (const ExportMode mode : {ExportMode::Bake, ExportMode::Include}) {
            // With mips, 1024² take 5.3 MiB, and 512² take 1.3 MiB.
            const ExportReport report =
                exportProject(document.project(), scratch.path("map.glb"), {.mode = mode, .fitBytes = 2 << 20});
            VERIFY_CONTAINS(report.fitNotes.join(' '), "512 pixels");
            const Project opened = imported(scratch.path("map.glb"));
            const TexturePtr written = mode == ExportMode::Bake
                                           ? opened.level->material({0}).map(MapRole::BaseColor)->texture
                                           : opened.paint.layers.at(0).texture;
            QVERIFY(written->size() == glm::ivec2(512));
            QCOMPARE(written->pixels().at(9, 9), green);
        }
    }

    void rulesThatCannotBeHeldAreLoweredToo()
    {
        Dressing level(projectOf({floorOf(4000, 4000)}));
        level.run(R"("settings": {"texelsPerMetre": 1}, "layers": [{"name": "a", "rules": [{"noise": 500}]}])");
        level.edit("density", {.settings = PaintSettings{.texelsPerMetre = 64}});
        VERIFY_CONTAINS(planOf(level.project(), {.texelsPerMetre = 64}).refusal, "the rules of \"a\" would cover more");
        QCOMPARE(planOf(level.project(), {.mode = ExportMode::Include}).refusal, "");
    }
};

DAUB_TEST(FitTest)

} // namespace

} // namespace daub

#include "fit_test.moc"
