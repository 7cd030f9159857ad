#include "editor/files/files_feature.h"

#include "core/gltf/asset.h"
#include "editor/files/backups_menu.h"
#include "editor/files/recent_files.h"
#include "editor/files/reimport_panel.h"
#include "widgets/controls/questions.h"

#include <QAction>
#include <QDir>
#include <QSettings>

namespace daub {

namespace {

constexpr const char* automaticKey = "reimport/automatic";

bool isReimportAutomatic()
{
    return QSettings().value(automaticKey).toBool();
}

} // namespace

FilesFeature::FilesFeature(const Workbench& bench)
    : m_bench(bench), m_projects(bench), m_reimporter(bench.workspace, bench.window), m_textures(bench.workspace),
      m_autosaver(bench.workspace.document, [bench] { return bench.snapshot(); })
{
    addActions();
    addReport();
    makeOffers();
    connect(&m_autosaver, &Autosaver::failed, this, [this](const QString& message) {
        m_bench.workspace.notices.warn({tr("Autosave failed: %1.").arg(message)});
    });
    connect(&bench.workspace.document.history(), &History::changed, this, &FilesFeature::updateTitle);
    connect(&m_projects, &ProjectFiles::nameChanged, this, &FilesFeature::updateTitle);
    updateTitle();
}

bool FilesFeature::offerRecovery()
{
    for (const Recovery& recovery : Recovery::findAll()) {
        const auto answer = ask(
            &m_bench.window, tr("Recover Work"),
            tr("Daub was cut off with unsaved changes to \"%1\". Recover them, as of %2?")
                .arg(recovery.name, QLocale().toString(recovery.time, QLocale::ShortFormat)),
            {{QMessageBox::Yes, tr("Recover")}, {QMessageBox::Discard}, {QMessageBox::Cancel, tr("Ask Next Time")}});
        if (answer == QMessageBox::Discard)
            recovery.discard();
        if (answer == QMessageBox::Yes && m_projects.recover(recovery.file, recovery.original)) {
            m_autosaver.inherit(recovery);
            return true;
        }
    }
    return false;
}

void FilesFeature::addActions()
{
    using enum MenuSection;
    ActionHost& actions = m_bench.actions;
    actions.add({Open, "new", tr("&New"), QKeySequence::New}, [this] { m_projects.startEmpty(); });
    actions.add({Open, "open", tr("&Open…"), QKeySequence::Open, false, ToolBarSection::Files},
                [this] { m_projects.chooseAndOpen(); });
    auto* recent = new RecentFilesMenu(&m_bench.window);
    connect(recent, &RecentFilesMenu::chosen, &m_projects, &ProjectFiles::open);
    actions.addSubmenu(Open, recent);
    actions.addSubmenu(Open, new BackupsMenu(m_projects, &m_bench.window));
    actions.add({Open, "openSample", tr("Open Sa&mple")}, [this] { m_projects.openSample(); });

    actions.add({Reimport, "reimport", tr("Re&import Level"), Qt::CTRL | Qt::Key_R, true},
                [this] { m_reimporter.reimport(); });
    actions.add({Reimport, "reimportFrom", tr("Reimport &From…"), {}, true},
                [this] { m_reimporter.reimportFromOtherFile(); });
    QAction* automatic = actions.add({Reimport, "reimportAutomatically", tr("Reimport A&utomatically")},
                                     [] { QSettings().setValue(automaticKey, !isReimportAutomatic()); });
    automatic->setCheckable(true);
    automatic->setChecked(isReimportAutomatic());
    actions.add({Reimport, "locateTextures", tr("&Locate Missing Textures…"), {}, true},
                [this] { m_reimporter.locateTextures(); });

    actions.add({Save, "save", tr("&Save"), QKeySequence::Save, false, ToolBarSection::Files},
                [this] { m_projects.save(); });
    actions.add({Save, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { m_projects.saveAs(); });
    m_exporter.addActions();
}

void FilesFeature::addReport()
{
    auto* report = new ReimportPanel(m_bench.workspace, m_bench.viewport);
    QWidget* panel = m_bench.panels.add("reimportPanel", tr("Reimport Report"), Qt::BottomDockWidgetArea, report);
    connect(report, &ReimportPanel::dismissed, panel, &QWidget::hide);
    connect(&m_reimporter, &Reimporter::reimported, report, [report, panel](const ReimportReport& made) {
        report->setReport(made);
        panel->setVisible(!made.objects.empty());
    });

    const Document& document = m_bench.workspace.document;
    QAction* orphans =
        m_bench.actions.add({MenuSection::Reimport, "showOrphans", tr("Orp&haned Paint")}, [panel] { panel->show(); });
    const auto refresh = [orphans, &document] { orphans->setEnabled(!document.paint().orphans.empty()); };
    document.onChange(ProjectPart::Orphans, orphans, refresh);
    refresh();
}

void FilesFeature::makeOffers()
{
    Banner& banner = m_bench.banner;
    m_bench.workspace.document.onChange(ProjectPart::Level, this, [this] { offerRepairs(); });
    connect(&m_reimporter, &Reimporter::levelFileChanged, this, [this, &banner](const QString& path) {
        if (!isReimportAutomatic())
            banner.offer(FileWatcher::newsOf(path), tr("Reimport"), [this] { m_reimporter.reimport(); });
        else if (m_reimporter.reimportUnasked())
            m_exporter.exportIfAutomatic();
    });
    connect(&m_textures, &TextureReloader::reloaded, this, [this] {
        if (isReimportAutomatic())
            m_exporter.exportIfAutomatic();
    });
    connect(&m_projects, &ProjectFiles::sampleOpened, this, [this, &banner] {
        banner.offer(tr("This is the sample. Drag on it to paint, or bring a level of your own."), tr("Open…"),
                     [this] { m_projects.chooseAndOpen(); });
    });
    connect(&m_projects, &ProjectFiles::backupOpened, this, [this, &banner](const QDateTime& saved) {
        banner.offer(tr("This is the backup of %1. Saving puts it in the place of \"%2\".")
                         .arg(QLocale().toString(saved, QLocale::ShortFormat), m_projects.displayName()),
                     tr("Save As…"), [this] { m_projects.saveAs(); });
        connect(&m_projects, &ProjectFiles::nameChanged, &banner, &QWidget::hide, Qt::SingleShotConnection);
    });
}

void FilesFeature::offerRepairs()
{
    const Project& project = m_bench.workspace.document.project();
    QStringList missing;
    for (const QString& path : project.level ? project.level->asset().missingTextures : QStringList())
        missing << path.section('/', -1);
    Banner& banner = m_bench.banner;
    banner.hide();
    if (project.source.lacksSidecars)
        banner.offer(tr("This level's paint is kept in sidecar files, and some are missing."), tr("Locate…"),
                     [this] { m_reimporter.locateSidecars(); });
    else if (!missing.isEmpty())
        banner.offer(tr("This level's textures are not all there. It lacks %1.").arg(firstFew(missing)), tr("Locate…"),
                     [this] { m_reimporter.locateTextures(); });
}

void FilesFeature::updateTitle()
{
    m_autosaver.setProject(m_projects.displayName(), m_projects.savedFile());
    m_bench.window.setWindowTitle(m_projects.displayName().replace("[*]", "[*][*]") + "[*]");
    m_bench.window.setWindowModified(!m_bench.workspace.document.history().isClean());
}

} // namespace daub
