#pragma once

#include "core/base/json.h"

#include <QCoreApplication>
#include <QProcess>

#include <nlohmann/json.hpp>

namespace daub {

/// What a run of daub-cli, or of another of the built programs, gave.
struct CliRun {
    explicit CliRun(const QStringList& arguments, const QString& program = "daub-cli",
                    const std::function<void(QProcess&)>& prepare = {})
    {
        QProcess process;
        if (prepare)
            prepare(process);
        process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
        process.waitForFinished(-1);
        status = process.exitStatus() == QProcess::NormalExit && process.error() == QProcess::UnknownError
                     ? process.exitCode()
                     : -1;
        output = process.readAllStandardOutput();
        errors = process.readAllStandardError();
    }

    Json json() const { return parseJson(output); }

    int status = -1;
    QByteArray output;
    QString errors;
};

} // namespace daub
