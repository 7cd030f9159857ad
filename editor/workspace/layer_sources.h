#pragma once

#include "editor/workspace/workspace.h"

class QWidget;

namespace daub {

// Ways to add several layers in one step. Each shows its own errors.

/// Adds the layers of the project at `path`, with their rules.
bool addLayersFromProject(Workspace& workspace, QWidget* window, const QString& path);
void chooseProjectForLayers(Workspace& workspace, QWidget* window);

enum class SplatMapAnswer { Added, Cancelled, IsNoSplatMap };

/// If the image at `path` is a terrain's splat map, by its name or its pixels, offers a layer for each of its channels.
SplatMapAnswer offerIfSplatMap(Workspace& workspace, QWidget* window, const QString& path);
void chooseSplatMap(Workspace& workspace, QWidget* window);

/// The ways to lay an image on the level: from above, and then through each UV set that some mesh has.
QStringList imagePlacings(const Level& level);

} // namespace daub
