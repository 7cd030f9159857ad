#pragma once

#include "editor/files/project_files.h"
#include "editor/workspace/workbench.h"

namespace daub {

/// The sun, the sky, the level's lamps and the exposure of the lit view.
class LightingFeature {
public:
    LightingFeature(const Workbench& bench, ProjectFiles& projects);

private:
    /// Takes over the light of a project that is opened. Its sky follows when it has been read.
    void start(const LightSetup& setup);
    bool openSky(const QString& path);
    void showControls();

    Workbench m_bench;
    Observed<Lighting> m_lighting;
    Job m_skyLoader;
};

} // namespace daub
