#pragma once

#include <QIcon>

class QLabel;

namespace daub {

/// Gives the application its dark look.
void applyTheme();

/// Loads an icon from resources/icons. `name` has no suffix.
QIcon themeIcon(const QString& name);

enum class LabelRole { Plain, Heading, Note, Problem, Callout };

/// A label that shows its text as it is: names from files are never read as rich text. Notes and problems wrap.
QLabel* makeLabel(const QString& text = {}, LabelRole role = LabelRole::Plain);

/// A tooltip that shows `text` as it is.
QString plainToolTip(const QString& text);

} // namespace daub
