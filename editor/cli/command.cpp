#include "editor/cli/command.h"

#include "core/exchange/open_project.h"

namespace daub {

Project Invocation::openInput(double share)
{
    if (isProjectPath(operand(0)) && (arguments.has("scale") || arguments.has("up")))
        throw UsageError(Tr::tr("--scale and --up correct a level, and cannot change a project"));
    return openProject(operand(0), importOptionsFrom(arguments), warnings, progress.part(0, share));
}

QString Invocation::output(const QString& suffix) const
{
    QString path = arguments.text("output");
    if (!path.endsWith(suffix, Qt::CaseInsensitive))
        throw UsageError(Tr::tr("the output's name must end in %1").arg(suffix), path);
    return path;
}

QCommandLineOption outputOption(const QString& example)
{
    return {{"o", "output"}, Tr::tr("The file to write."), example};
}

Json toJson(const Warnings& warnings)
{
    Json list = Json::array();
    for (const QString& warning : warnings)
        list.push_back(warning.toStdString());
    return list;
}

Json toJson(const Box3& box)
{
    const Box3 shown = box.isEmpty() ? Box3{{}, {}} : box;
    return {{"min", components(shown.min)}, {"max", components(shown.max)}};
}

QString describeSize(const Box3& box)
{
    const glm::dvec3 size = glm::max(box.size(), 0.0);
    return Tr::tr("%1 × %2 × %3 m").arg(size.x, 0, 'g', 4).arg(size.y, 0, 'g', 4).arg(size.z, 0, 'g', 4);
}

} // namespace daub
