#include "editor/painting/rule_words.h"

#include "core/base/error.h"

#include <QLocale>

namespace daub {

QString ruleName(RuleKind kind)
{
    const std::array<QString, ruleKindNames.size()> names{
        Tr::tr("Slope"),     Tr::tr("Height"),       Tr::tr("Corners"),       Tr::tr("Edges"),
        Tr::tr("Open sky"),  Tr::tr("Near objects"), Tr::tr("Noise"),         Tr::tr("Objects"),
        Tr::tr("Materials"), Tr::tr("Image"),        Tr::tr("Vertex colour"), Tr::tr("Hollows")};

    return names[int(kind)];
}

QString ruleExplanation(RuleKind kind)
{
    const std::array<QString, ruleKindNames.size()> texts{
        Tr::tr("A floor has 0°, a wall 90° and a ceiling 180°"),
        Tr::tr("The status bar shows the height under the cursor"),
        Tr::tr("Where surfaces meet in a hollow angle, between objects too"),
        Tr::tr("Along edges that stick out"),
        Tr::tr("Where nothing is overhead"),
        Tr::tr("Beside the objects that it names, and not on them"),
        Tr::tr("In random patches"),
        Tr::tr("On the objects that it names"),
        Tr::tr("On the materials that it names"),
        Tr::tr("Where an image is bright, laid from above or through UVs"),
        Tr::tr("Where a channel of the vertex colours is bright"),
        Tr::tr("In dips and on level ground, and not on humps or hilltops")};

    return texts[int(kind)];
}

QString ruleSummary(const Rule& rule)
{
    const auto number = [](double value) { return QLocale().toString(value, 'g', 4); };
    QString detail;
    if (rule.hasRange())
        detail = (rule.kind == RuleKind::Slope ? Tr::tr("%1° to %2°") : Tr::tr("%1 to %2 m"))
                     .arg(number(rule.range.x), number(rule.range.y));
    else if (rule.hasNames())
        detail = rule.names.join(", ");
    else if (rule.readsChannel())
        detail = (rule.image ? rule.image->name + ", " : QString()) + QString(channelNames[rule.channel]).toUpper();
    else if (rule.kind != RuleKind::Sky)
        detail = number(rule.metres) + " m";
    const QString text = (ruleName(rule.kind) + "  " + detail).trimmed();
    return rule.isInverted ? Tr::tr("Not: %1").arg(text) : text;
}

} // namespace daub
