#include "editor/lighting/lighting_feature.h"

#include "editor/lighting/light_controls.h"
#include "editor/workspace/file_choosers.h"
#include "widgets/controls/jobs.h"

#include <QFileInfo>

namespace daub {

LightingFeature::LightingFeature(const Workbench& bench, ProjectFiles& projects) : m_bench(bench)
{
    m_lighting.follow(&bench.viewport, [this] { m_bench.viewport.setDisplayed(&Display::lighting, *m_lighting); });
    bench.actions.add(
        {MenuSection::Shading, "lighting", Tr::tr("Light and &Sky…"), Qt::Key_K, false, ToolBarSection::View},
        [this] { showControls(); });
    projects.setOpener(FileKind::Sky, [this](const QString& path) { return openSky(path); });
    bench.workspace.document.onChange(ProjectPart::Project, &m_lighting, [this](const Change& change) {
        start(change.outlook ? change.outlook->light : LightSetup());
    });
}

void LightingFeature::start(const LightSetup& setup)
{
    m_skyLoader.cancel();
    m_lighting.set({setup});
    if (setup.skyPath.isEmpty())
        return;
    m_skyLoader.start([path = setup.skyPath](const Progress& progress) { return loadSky(path, progress); },
                      [this, path = setup.skyPath](const SkyPtr& sky) {
                          if (m_lighting->setup.skyPath == path)
                              m_lighting.change([&](Lighting& lighting) { lighting.sky = sky; });
                      },
                      [this](const QString& problem) {
                          m_bench.workspace.notices.warn(
                              {Tr::tr("This project's sky cannot be shown. %1.").arg(problem)});
                      });
}

bool LightingFeature::openSky(const QString& path)
{
    SkyPtr sky;
    if (!runJob(&m_bench.window, Tr::tr("Loading %1…").arg(QFileInfo(path).fileName()),
                Tr::tr("The sky could not be loaded."),
                [&](const Progress& progress) { sky = loadSky(path, progress); }))
        return false;
    m_lighting.change([&](Lighting& lighting) {
        lighting.sky = sky;
        lighting.setup.skyPath = QFileInfo(path).absoluteFilePath();
        lighting.setup.sunDirection.reset();
    });
    return true;
}

void LightingFeature::showControls()
{
    const Document& document = m_bench.workspace.document;
    Viewport& viewport = m_bench.viewport;
    auto* controls = new LightControls(m_lighting, document.hasLevel() ? lightsOf(document.level()) : LevelLights(),
                                       viewport.camera(), &m_bench.window);
    QObject::connect(
        controls, &LightControls::skyWanted, &m_lighting,
        [this] {
            const QString path = chooseFileToOpen(&m_bench.window, "skies", Tr::tr("Choose a Sky"),
                                                  Tr::tr("Panoramas (%1)").arg(wildcardsOf(FileKind::Sky)));
            if (!path.isEmpty() && openSky(path))
                showControls();
        },
        Qt::QueuedConnection);
    controls->adjustSize();
    controls->move(viewport.mapToGlobal(QPoint(viewport.width() - controls->width() - 8, 8)));
    controls->show();
    controls->setFocus();
}

} // namespace daub
