#pragma once

#include "editor/files/autosaver.h"
#include "editor/files/exporter.h"
#include "editor/files/project_files.h"
#include "editor/files/reimporter.h"
#include "editor/files/texture_reloader.h"
#include "editor/workspace/workbench.h"

namespace daub {

/// Opening, saving, exporting and reimporting, and keeping work safe from a crash.
class FilesFeature : public QObject {
    Q_OBJECT

public:
    explicit FilesFeature(const Workbench& bench);

    ProjectFiles& projects() { return m_projects; }
    Exporter& exporter() { return m_exporter; }
    Autosaver& autosaver() { return m_autosaver; }
    /// Asks about work that a crash left behind, and says whether some is now open.
    bool offerRecovery();

private:
    void addActions();
    void addReport();
    void makeOffers();
    /// Offers in the banner to find what a newly loaded level lacks. Hides the banner if nothing is missing.
    void offerRepairs();
    void updateTitle();

    Workbench m_bench;
    ProjectFiles m_projects;
    Exporter m_exporter{m_bench, m_projects};
    Reimporter m_reimporter;
    TextureReloader m_textures;
    Autosaver m_autosaver;
};

} // namespace daub
