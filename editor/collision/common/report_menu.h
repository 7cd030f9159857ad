#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QMenu;

namespace daub {

/// A table that is available as CSV and as JSON.
struct Report {
    QString name; ///< The suggested file name.
    std::function<QString()> asCsv;
    std::function<QByteArray()> asJson;
};

/// Adds menu entries to copy and to export the report in each format.
void addReportActions(QMenu& menu, const Report& report);

} // namespace daub
