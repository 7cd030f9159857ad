#pragma once

#include "editor/workspace/observed.h"

#include <QSettings>

namespace daub {

/// Keeps one number or switch of `settings` from one run to the next. A stored value outside the range is ignored.
template <class Settings, class Part>
void remember(Observed<Settings>& settings, const char* key, Part part, double min = 0, double max = 1)
{
    settings.change([&](Settings& values) {
        using Value = std::remove_reference_t<decltype(part(values))>;
        if (const auto stored = QSettings().value(key, part(values)).template value<Value>();
            stored >= min && stored <= max)
            part(values) = stored;
    });
    QObject::connect(&settings, &Observable::changed, &settings, [&settings, key, part, known = *settings]() mutable {
        if (Settings values = *settings; part(values) != part(known)) {
            QSettings().setValue(key, part(values));
            known = values;
        }
    });
}

} // namespace daub
