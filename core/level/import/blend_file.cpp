#include "core/level/import/blend_file.h"

#include "core/base/error.h"
#include "core/base/io/files.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace daub {

namespace {

/// Each version of the exporter has other options, so it is given only those that it knows.
constexpr const char* exportScript = R"(
import bpy, sys
wanted = dict(export_format='GLB', export_apply=True, export_extras=True, export_lights=True, use_active_scene=True,
              export_vertex_color='ACTIVE')
known = bpy.ops.export_scene.gltf.get_rna_type().properties.keys()
bpy.ops.export_scene.gltf(filepath=sys.argv[-1], **{key: value for key, value in wanted.items() if key in known})
)";

QString findBlender()
{
    if (qEnvironmentVariableIsSet("DAUB_BLENDER"))
        return qEnvironmentVariable("DAUB_BLENDER");
    if (QString program = QStandardPaths::findExecutable("blender"); !program.isEmpty())
        return program;
    QStringList folders;
    const QDir versions(qEnvironmentVariable("ProgramFiles") + "/Blender Foundation");
    for (const QFileInfo& version :
         versions.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed))
        folders << version.filePath();
    return QStandardPaths::findExecutable("blender", folders << "/Applications/Blender.app/Contents/MacOS");
}

} // namespace

QByteArray glbOfBlendFile(const QString& path, const Progress& progress)
{
    const QString program = findBlender();
    if (program.isEmpty())
        throw Error(
            Tr::tr("Blender reads this format, and was not found. Install it, or set DAUB_BLENDER to its program"));
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(Tr::tr("cannot create a temporary folder (%1)").arg(folder.errorString()));
    const QString converted = folder.filePath("level.glb");

    // A Blender that uses the system's Python takes the first one on the path.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", QFileInfo(program).path() + QDir::listSeparator() + environment.value("PATH"));
    QProcess blender;
    blender.setProcessEnvironment(environment);
    blender.setProcessChannelMode(QProcess::MergedChannels);
    blender.start(program,
                  {"--background", "--factory-startup", "--disable-autoexec", QFileInfo(path).absoluteFilePath(),
                   "--python-exit-code", "1", "--python-expr", exportScript, "--", converted});
    if (!blender.waitForStarted())
        throw Error(Tr::tr("cannot start %1, which reads this format (%2)").arg(program, blender.errorString()));
    while (!blender.waitForFinished(50) && blender.state() != QProcess::NotRunning)
        progress.throwIfCancelled();
    if (blender.exitCode() != 0 || !QFileInfo::exists(converted)) {
        const QStringList errors = QString::fromUtf8(blender.readAll()).split('\n').filter("Error");
        throw Error(Tr::tr("Blender could not read it (%1)").arg(errors.value(0, blender.errorString()).trimmed()));
    }
    return readFile(converted);
}

} // namespace daub
