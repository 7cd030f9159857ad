#include "tests/bench/export_bench.h"

#include "core/files/export_project.h"
#include "tests/bench/bench_scenes.h"
#include "tests/support/scenes.h"

#include <QElapsedTimer>

#include <iostream>

namespace daub {

void timeExportingTwice(const QString& projectPath, const QString& engineId, const QString& glbPath)
{
    Document document(imported(projectPath));
    const auto target =
        std::ranges::find_if(exportTargets(), [&](const ExportTarget& each) { return engineId == each.id; });
    DAUB_EXPECT(target != exportTargets().end());
    const DerivedPaint derived = DerivedPaint(document.level()).following(document.paint(), Sharpness::Full);
    const auto secondsToExport = [&] {
        QElapsedTimer timer;
        timer.start();
        exportProject(document.project(), glbPath, ExportOptions::usualFor({target->engine}), {}, derived);
        return double(timer.elapsed()) / 1000;
    };
    std::cout << '[' << secondsToExport();
    const std::vector<SurfacePoint> points = randomPointsOn(document.level(), 1);
    paintLine(document, document.paint().layers.back().id, {}, {points[0].position});
    std::cout << ", " << secondsToExport() << "]\n";
}

} // namespace daub
