#include "core/base/error.h"

#include "core/base/expect.h"

#include <QDir>
#include <QRegularExpression>

#include <new>

namespace daub {

Error::Error(const QString& cause, const QString& file)
    : m_cause(cause.simplified()), m_file(file),
      m_what((file.isEmpty() ? m_cause : QDir::toNativeSeparators(file) + ": " + m_cause).toStdString())
{
}

void failExpectation(const char* condition, const char* function)
{
    throw Error(Tr::tr("Daub has a bug: %1 expects %2").arg(function, condition));
}

QString firstFew(QStringList names)
{
    constexpr qsizetype most = 3;
    names.removeDuplicates();
    const QString shown = '"' + names.mid(0, most).join("\", \"") + '"';
    return names.size() > most ? Tr::tr("%1 and %2 more").arg(shown, QString::number(names.size() - most)) : shown;
}

QString describe(const std::exception& exception)
{
    if (dynamic_cast<const std::bad_alloc*>(&exception))
        return Tr::tr("there is not enough memory");
    static const QRegularExpression jsonErrorCode(R"(^\[json\.exception\.[\w.]+\] )");
    return QString::fromUtf8(exception.what()).remove(jsonErrorCode);
}

void rethrowAbout(const QString& file)
{
    try {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        if (QDir::fromNativeSeparators(error.file()) == QDir::fromNativeSeparators(file))
            throw;
        throw Error(error.message(), file);
    } catch (const std::exception& exception) {
        throw Error(describe(exception), file);
    }
}

} // namespace daub
