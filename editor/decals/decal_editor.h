#pragma once

#include "editor/workspace/workspace.h"

namespace daub {

// What can be done to the selected decal. Each is one step of the history, and does nothing if there is none, or if
// its object is hidden or locked.

/// Null in that case.
const Decal* editableDecal(const Workspace& workspace);

void changeSelectedDecal(Workspace& workspace, const QString& text, const std::function<Decal(Decal)>& change,
                         Step step = Step::New);
/// Towards the top, or for a negative number the bottom.
void raiseSelectedDecal(Workspace& workspace, int places);
/// The copy lies a little to the side, on top of all, and is selected.
void duplicateSelectedDecal(Workspace& workspace);
void mergeSelectedDecal(Workspace& workspace);
void deleteSelectedDecal(Workspace& workspace);

QString throughWallsToolTip();

/// Stamps `decal`, sparing what is hidden or locked, and selects it.
void addDecal(Workspace& workspace, const QString& text, const Decal& decal);

} // namespace daub
