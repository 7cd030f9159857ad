#pragma once

class QWidget;

namespace daub {

/// Lets the user change the preferences, and says whether they did.
bool editPreferences(QWidget& window);

/// Lists the mouse gestures, and the shortcuts of all actions in `window`.
void showShortcuts(QWidget& window);

} // namespace daub
