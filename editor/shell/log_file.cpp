#include "editor/shell/log_file.h"

#include "core/base/version.h"

#include <QDateTime>
#include <QDir>
#include <QGuiApplication>
#include <QStandardPaths>
#include <QThread>

namespace daub {

namespace {

QtMessageHandler consoleHandler = nullptr;

/// The file is opened for each line, so that a crash loses none, and so that threads and editors can share it.
void appendToLog(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (QFile file(logFilePath()); file.open(QIODevice::Append | QIODevice::Text))
        file.write((QDateTime::currentDateTime().toString(Qt::ISODate) + ' ' + message + '\n').toUtf8());
    if (type != QtInfoMsg)
        consoleHandler(type, context, message);
}

} // namespace

QString logFilePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/log.txt";
}

void startLog()
{
    constexpr qint64 mostBytes = 1 << 20;
    const QFileInfo file(logFilePath());
    QDir().mkpath(file.path());
    if (file.size() > mostBytes)
        QFile::remove(file.filePath());
    consoleHandler = qInstallMessageHandler(appendToLog);
    qInfo().noquote() << QString("Daub %1 on %2, %3, %4 cores, Qt %5 (%6)")
                             .arg(version(), QSysInfo::prettyProductName(), QSysInfo::currentCpuArchitecture(),
                                  QString::number(QThread::idealThreadCount()), qVersion(),
                                  QGuiApplication::platformName());
}

} // namespace daub
