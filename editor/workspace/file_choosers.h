#pragma once

#include "core/image/texture.h"

class QWidget;

namespace daub {

// Each chooser remembers its own folder, and returns nothing if the user cancels.

QString chooseFileToOpen(QWidget* parent, const QString& purpose, const QString& title, const QString& filters);

/// `suggestion` is a path or a bare name. The result ends in `suffix`, such as ".glb".
QString chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                         const QString& suffix, bool confirmsOverwrite = true);

/// Asks before `path` is written over, if it exists.
bool confirmOverwrite(QWidget* parent, const QString& path);

/// Loads an image, and shows the error if it cannot.
TexturePtr openImage(QWidget* parent, const QString& path);
TexturePtr chooseImage(QWidget* parent, const QString& title);

} // namespace daub
