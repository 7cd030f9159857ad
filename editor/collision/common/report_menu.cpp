#include "editor/collision/common/report_menu.h"

#include "core/base/error.h"
#include "core/base/io/files.h"
#include "editor/workspace/file_choosers.h"
#include "widgets/controls/jobs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace daub {

void addReportActions(QMenu& menu, const Report& report)
{
    const auto save = [&menu, name = report.name](const QString& suffix, const QString& filter,
                                                  const QByteArray& bytes) {
        QWidget* window = menu.parentWidget()->window();
        const QString path = chooseFileToSave(window, Tr::tr("Export"), filter, name + suffix, suffix);
        if (!path.isEmpty())
            runJob(window, Tr::tr("Exporting…"), Tr::tr("The file could not be written."),
                   [&](const Progress&) { writeFile(path, {bytes}); });
    };
    menu.addAction(Tr::tr("Copy as CSV"), &menu, [report] { QGuiApplication::clipboard()->setText(report.asCsv()); });
    menu.addAction(Tr::tr("Copy as JSON"), &menu, [report] { QGuiApplication::clipboard()->setText(report.asJson()); });
    // Spreadsheets need the byte order mark to read UTF-8.
    menu.addAction(Tr::tr("Export as CSV…"), &menu,
                   [=] { save(".csv", Tr::tr("CSV (*.csv)"), "\xEF\xBB\xBF" + report.asCsv().toUtf8()); });
    menu.addAction(Tr::tr("Export as JSON…"), &menu, [=] { save(".json", Tr::tr("JSON (*.json)"), report.asJson()); });
}

} // namespace daub
