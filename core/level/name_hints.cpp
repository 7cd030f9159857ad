#include "core/level/name_hints.h"

#include <QRegularExpression>

namespace daub {

namespace {

QRegularExpression hintPattern(const QString& hints)
{
    return QRegularExpression(QString(R"([-_](%1)[\d\s._]*\z|\$(%1))").arg(hints),
                              QRegularExpression::CaseInsensitiveOption);
}

qsizetype hintStart(const QString& name, const QRegularExpression& pattern)
{
    const qsizetype start = name.indexOf(pattern);
    return start < 0 ? name.size() : start;
}

} // namespace

Role roleOfNodeName(const QString& name)
{
    static const QRegularExpression markers = hintPattern("occonly|navmesh");
    return collidedName(name) ? Role::Collider : name.contains(markers) ? Role::Marker : Role::Drawn;
}

Role roleOfMaterialName(const QString& name)
{
    // A name may have folders before it, and Blender's numbering after it.
    const auto toolPattern = [](const QString& tools) {
        return QRegularExpression(QString(R"((\A|[/\\])(tools|common_)?(%1)(\.\d{3})?\z)").arg(tools),
                                  QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression markers =
        toolPattern("(aaa)?trigger|hint|hintskip|origin|(area|cluster)portal|donotenter|nodrawnonsolid|occluder|"
                    "(monster|npc|bot|weap|weapon|grenade)_?clip|(?<=tools|common/)skip");
    static const QRegularExpression colliders = toolPattern(
        R"((player_?|full_?)?clip|caulk|nodraw|skip|(?<=tools)(invisible|skybox(2d)?)|sky\d+|(?-i:sky|SKY)|skies/\w+)");
    return name.contains(markers) ? Role::Marker : name.contains(colliders) ? Role::Collider : Role::Drawn;
}

std::optional<QString> collidedName(const QString& name)
{
    static const QRegularExpression unreal(R"(\AU(CX|BX|SP|CP)_)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression godot = hintPattern("colonly|convcolonly");
    const QString rest = QString(name).remove(unreal).remove(godot);
    return rest == name ? std::nullopt : std::optional(rest);
}

bool isLeftOutName(const QString& name)
{
    static const QRegularExpression pattern = hintPattern("noimp");
    return name.contains(pattern);
}

qsizetype nodeHintStart(const QString& node)
{
    // Leaves out "rigid", "vehicle" and "wheel": a part with such a hint would become a separate body, and fall off.
    static const QRegularExpression pattern = hintPattern("col|convcol|colonly|convcolonly|occ|occonly|navmesh|noimp");
    return hintStart(node, pattern);
}

QString partName(const QString& node, const QString& suffix)
{
    return QString(node).insert(nodeHintStart(node), suffix);
}

QString copyName(const QString& material, const QString& suffix)
{
    return QString(material).insert(materialHintStart(material), suffix);
}

qsizetype materialHintStart(const QString& material)
{
    static const QRegularExpression pattern = hintPattern("alpha|vcol|alpha[-_]vcol|vcol[-_]alpha");
    return hintStart(material, pattern);
}

} // namespace daub
