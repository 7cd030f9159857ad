#pragma once

#include "core/level/surface_role.h"

#include <QString>

#include <optional>

namespace daub {

// Engines read hints in names. Godot looks for a hint at the end of a name, after "-" or "_" and before any numbering,
// or anywhere after "$". Unreal recognises collision hulls by a prefix.

/// The role that engines give to the mesh of a node with this name.
Role roleOfNodeName(const QString& name);
/// The role that brush-map compilers give to a face with this texture name, such as "clip" or "tools/toolstrigger".
Role roleOfMaterialName(const QString& name);
/// If the name is that of a collision mesh, the name of the object that it stands for.
std::optional<QString> collidedName(const QString& name);
/// Whether Godot leaves out a node with this name, and all its descendants.
bool isLeftOutName(const QString& name);

/// The name for an extra part of a node's mesh. `suffix` goes before the node's hint, so the part keeps that hint.
QString partName(const QString& node, const QString& suffix);
/// The name for a copy of a material: `suffix` goes before its hint.
QString copyName(const QString& material, const QString& suffix);
/// The index at which a material name's hint starts, or the name's length if it has none.
qsizetype materialHintStart(const QString& material);
qsizetype nodeHintStart(const QString& node);

} // namespace daub
