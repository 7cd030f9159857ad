#include "tests/support/harness.h"
#include "widgets/controls/application.h"
#include "widgets/controls/theme.h"
#include "widgets/render/gl/gl_objects.h"

#include <QSettings>

int main(int argc, char** argv)
{
    // Neither these tests nor the programs that they start may touch the user's own settings and files.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());

    // Mesa then holds the code to OpenGL 3.3, and forgives nothing that only later versions allow.
    qputenv("MESA_GL_VERSION_OVERRIDE", "3.3");
    qputenv("MESA_EXTENSION_OVERRIDE", "-GL_ARB_ES2_compatibility");
    QSurfaceFormat::setDefaultFormat(daub::glFormat());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const daub::Application application(argc, argv);
    // As the editor's own, so that an editor that a test starts shares its recovery folder.
    QApplication::setOrganizationName("daub");
    QApplication::setApplicationName("daub");
    QDir(home.path()).mkdir("daub");
    QApplication::setQuitOnLastWindowClosed(false);
    daub::applyTheme();
    return daub::runTests(QApplication::arguments());
}
