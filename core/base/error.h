#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <exception>
#include <string>

/// The translation context of messages that belong to no QObject. It is outside the namespace because lupdate loses
/// track of the namespace in some functions, and would file their messages under another context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

namespace daub {

/// The one way to report a failure: a translated, one-line cause, and the file that it concerns.
class Error : public std::exception {
public:
    explicit Error(const QString& cause, const QString& file = {});

    const QString& file() const { return m_file; }
    const QString& cause() const { return m_cause; }
    /// "file: cause", ready to show.
    QString message() const { return QString::fromStdString(m_what); }
    const char* what() const noexcept override { return m_what.c_str(); }

private:
    QString m_cause;
    QString m_file;
    std::string m_what;
};

/// Unwinds work that the user cancelled. It is not a failure, and shows no message.
class Cancelled : public std::exception {};

/// Problems that did not stop the work, one sentence each.
using Warnings = QStringList;

/// The names in quotes, such as `"a", "b", "c" and 9 more`, so that thousands of things can share one warning.
QString firstFew(QStringList names);

/// A message for the user that describes any exception, a library's included.
QString describe(const std::exception& exception);

/// Rethrows the exception being handled as an Error about `file`. Cancelled passes through.
[[noreturn]] void rethrowAbout(const QString& file);

/// Runs `work`, and rethrows any failure as an Error that names `file`.
template <class Work>
auto aboutFile(const QString& file, const Work& work)
{
    try {
        return work();
    } catch (...) {
        rethrowAbout(file);
    }
}

} // namespace daub
