#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QMenu;

namespace daub {

/// A table that can be had in two forms.
struct Report {
    QString name; ///< For its file.
    std::function<QString()> asCsv;
    std::function<QByteArray()> asJson;
};

/// Adds an entry for each form, to copy it, and to export it.
void addReportActions(QMenu& menu, const Report& report);

} // namespace daub
