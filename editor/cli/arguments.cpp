#include "editor/cli/arguments.h"

#include "core/level/scene_reader.h"

#include <QCoreApplication>
#include <QTextStream>

namespace daub {

namespace {

std::optional<double> numberIn(const QString& text, double min, double max)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber && value >= min && value <= max ? std::optional(value) : std::nullopt;
}

glm::dvec3 toPoint(const QString& option, const QString& text)
{
    const QStringList parts = text.split(',');
    glm::dvec3 point{};
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<double> value = numberIn(parts.value(axis), -maxCoordinate, maxCoordinate);
        if (!value || parts.size() != 3)
            throw UsageError(Tr::tr("--%1 must be three numbers, such as 1,0.5,-2, and not \"%2\"").arg(option, text));
        point[axis] = *value;
    }
    return point;
}

} // namespace

Arguments::Arguments(const QStringList& words, const QList<QCommandLineOption>& options)
{
    m_parser.addOptions(options);
    m_parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    if (!m_parser.parse(QStringList(QCoreApplication::applicationName()) + words))
        throw UsageError(m_parser.errorText());
}

QString Arguments::text(const QString& option) const
{
    if (m_parser.value(option).isEmpty())
        throw UsageError(Tr::tr("--%1 is needed").arg(option));
    return m_parser.value(option);
}

double Arguments::number(const QString& option, double min, double max) const
{
    if (const std::optional<double> value = numberIn(text(option), min, max))
        return *value;
    throw UsageError(Tr::tr("--%1 must be a number from %2 to %3, and not \"%4\"")
                         .arg(option, QString::number(min), QString::number(max), text(option)));
}

std::size_t Arguments::choice(const QString& option, std::span<const char* const> names) const
{
    return choices(option, names).at(m_parser.values(option).size() - 1);
}

std::vector<std::size_t> Arguments::choices(const QString& option, std::span<const char* const> names) const
{
    const QStringList list(names.begin(), names.end());
    std::vector<std::size_t> indices;
    for (const QString& value : m_parser.values(option)) {
        if (!list.contains(value.toLower()))
            throw UsageError(Tr::tr("--%1 must be one of %2, and not \"%3\"").arg(option, list.join(", "), value));
        indices.push_back(list.indexOf(value.toLower()));
    }
    return indices;
}

glm::dvec3 Arguments::point(const QString& option) const
{
    return toPoint(option, text(option));
}

Box3 Arguments::box(const QString& option) const
{
    const QString value = text(option);
    if (value.count(',') != 5)
        throw UsageError(Tr::tr("--%1 must be six numbers, such as -5,0,-5,5,3,5, and not \"%2\"").arg(option, value));
    Box3 corners;
    corners.add(toPoint(option, value.section(',', 0, 2)));
    corners.add(toPoint(option, value.section(',', 3)));
    return corners;
}

std::vector<glm::dvec3> Arguments::points(const QString& option) const
{
    std::vector<glm::dvec3> points;
    for (const QString& value : m_parser.values(option))
        points.push_back(toPoint(option, value));
    return points;
}

QString Arguments::optionsHelp() const
{
    return m_parser.helpText().section('\n', 1).trimmed();
}

QList<QCommandLineOption> importOptions()
{
    return {{"scale", Tr::tr("Metres in one of a level's units (default: 1)."), "S", "1"},
            {"up", Tr::tr("The axis that points up in a level (default: y)."), "y|z", "y"},
            {"sidecars", Tr::tr("Where an INCLUDE export's sidecars are, if not beside it."), "FOLDER"},
            {"textures", Tr::tr("Look for a level's missing textures here too, and in the folders below."), "FOLDER"},
            {"soft-edges", Tr::tr("Soften the layers of a PoiBuilder export as its own shader does.")}};
}

ImportOptions importOptionsFrom(const Arguments& arguments)
{
    return {{arguments.number("scale", Placement::minScale, Placement::maxScale),
             UpAxis(arguments.choice("up", upAxisNames))},
            cliPath(),
            arguments.has("sidecars") ? arguments.text("sidecars") : QString(),
            arguments.has("textures") ? arguments.text("textures") : QString(),
            arguments.has("soft-edges")};
}

void printLine(const QString& text)
{
    QTextStream(stdout) << text << '\n';
}

void printProblem(const QString& text)
{
    QTextStream(stderr) << QCoreApplication::applicationName() << ": " << text << '\n';
}

void printWarnings(const Warnings& warnings)
{
    for (const QString& warning : warnings)
        printProblem(Tr::tr("warning: %1").arg(warning.simplified()));
}

QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/daub-cli";
}

} // namespace daub
