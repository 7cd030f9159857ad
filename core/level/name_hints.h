#pragma once

#include "core/level/surface_role.h"

#include <QString>

#include <optional>

namespace daub {

// Engines read meaning into names. Godot looks for a hint at the end of one, after "-" or "_" and before any numbering,
// or anywhere after "$". Unreal knows collision hulls by their start.

/// What engines make of the mesh of a node with this name.
Role roleOfNodeName(const QString& name);
/// What the compilers of brush maps make of a face whose texture has this name, such as "clip" or "tools/toolstrigger".
Role roleOfMaterialName(const QString& name);
/// If the name is that of a collision mesh, the name of the object that it stands for.
std::optional<QString> collidedName(const QString& name);
/// Whether Godot leaves out a node with this name, and all below it.
bool isLeftOutName(const QString& name);

/// The name for a further part of a node's mesh: `suffix` goes before a hint that the part needs too.
QString partName(const QString& node, const QString& suffix);
/// The name for a copy of a material: `suffix` goes before its hint.
QString copyName(const QString& material, const QString& suffix);
/// Where in a material's name its hint starts, or else its length.
qsizetype materialHintStart(const QString& material);
qsizetype nodeHintStart(const QString& node);

} // namespace daub
