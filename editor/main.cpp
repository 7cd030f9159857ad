#include "core/base/io/files.h"
#include "core/base/version.h"
#include "editor/screenshot.h"
#include "editor/shell/log_file.h"
#include "editor/shell/main_window.h"
#include "editor/shell/preferences.h"
#include "editor/shell/termination.h"
#include "widgets/controls/application.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/theme.h"
#include "widgets/render/offscreen.h"

#include <QGuiApplication>

#ifdef Q_OS_WIN
#include <qt_windows.h>

// With these, the drivers of a laptop with two GPUs give Daub the stronger one.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;
}
#endif

namespace daub {

namespace {

/// With no display Qt would abort. On its offscreen platform --help works, and the lack of OpenGL gets a message.
void allowForNoDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
}

/// On Windows the editor has no console, so the answer to an option goes to that of the shell, unless it is redirected.
void printToShell()
{
#ifdef Q_OS_WIN
    if (!GetStdHandle(STD_OUTPUT_HANDLE) && AttachConsole(ATTACH_PARENT_PROCESS))
        for (FILE* stream : {stdout, stderr})
            std::freopen("CONOUT$", "w", stream);
#endif
}

void runEditor(const QStringList& paths)
{
    startLog();
    applyTheme();
    installLanguage(Preferences::load().language);
    try {
        const OffscreenContext probe;
        qInfo().noquote() << "OpenGL:" << describeGlDriver();
    } catch (const Error& error) {
        if (QGuiApplication::platformName() != "offscreen")
            showError(nullptr, Tr::tr("Daub cannot start."), error.message());
        throw;
    }
    MainWindow window;
    const auto keepWork = [&] { window.features().files.autosaver().saveNow(); };
    const Termination termination(keepWork);
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, &window, keepWork);
    window.show();
    QTimer::singleShot(0, &window, [&] {
        FilesFeature& files = window.features().files;
        if (files.offerRecovery())
            return;
        files.projects().openAll(paths);
        if (paths.isEmpty())
            files.projects().openSample();
    });
    QApplication::exec();
}

ExitStatus run(const QStringList& words)
{
    if (std::ranges::any_of(words, [](const QString& word) { return word.startsWith('-'); }))
        printToShell();
    try {
        const Arguments arguments(words, screenshotOptions()
                                             << QCommandLineOption("version", Tr::tr("Show the version.")));
        if (arguments.has("help"))
            printLine(Tr::tr("Usage: daub [FILE...] [options]\nOpens the editor on projects, levels, voxel files or "
                             "scans.\n\n%1")
                          .arg(arguments.optionsHelp()));
        else if (arguments.has("version"))
            printLine("daub " + version());
        else if (arguments.has("screenshot"))
            takeScreenshot(arguments);
        else if (std::ranges::any_of(screenshotOptions(),
                                     [&](const auto& option) { return arguments.has(option.names()[0]); }))
            throw UsageError(Tr::tr("these options need --screenshot"));
        else
            runEditor(arguments.positionals());
        return Done;
    } catch (const UsageError& error) {
        printProblem(Tr::tr("%1 (see --help)").arg(error.message()));
        return WrongUsage;
    } catch (const std::exception& exception) {
        printProblem(describe(exception));
        return Failed;
    }
}

} // namespace

} // namespace daub

int main(int argc, char** argv)
{
    daub::surviveFileSizeLimit();
    daub::allowForNoDisplay();
    QSurfaceFormat::setDefaultFormat(daub::glFormat());

    const daub::Application application(argc, argv);
    QApplication::setOrganizationName("daub");
    QApplication::setApplicationName("daub");
    QApplication::setApplicationDisplayName("Daub");
    QApplication::setDesktopFileName("daub");
    return daub::run(QApplication::arguments().mid(1));
}
