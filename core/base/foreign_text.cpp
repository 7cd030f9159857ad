#include "core/base/foreign_text.h"

#include "core/base/error.h"

#include <QRegularExpression>
#include <QStringConverter>
#include <QTextStream>

#include <algorithm>

namespace daub {

QByteArray withoutByteOrderMark(const QByteArray& text)
{
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(text);
    return !marked ? text : marked == QStringConverter::Utf8 ? text.sliced(3) : QTextStream(text).readAll().toUtf8();
}

QByteArray escapeNonUtf8(QByteArrayView text)
{
    const auto isAscii = [](char byte) { return quint8(byte) < 0x80; };
    QByteArray escaped;
    for (const char* next = text.begin(); next != text.end();) {
        const char* start = std::find_if_not(next, text.end(), isAscii);
        const QByteArrayView run(start, std::find_if(start, text.end(), isAscii));
        escaped.append(next, start - next);
        escaped.append(run.isValidUtf8() ? run.toByteArray() : run.toByteArray().toPercentEncoding());
        next = start + run.size();
    }
    return escaped;
}

bool hasEscapedBytes(const QString& name)
{
    static const QRegularExpression escape("%[89A-F][0-9A-F]");
    return name.contains(escape) && !QByteArray::fromPercentEncoding(name.toUtf8()).isValidUtf8();
}

QString nonUtf8Warning()
{
    return Tr::tr("The level's names are not UTF-8 text, so their letters show as codes such as \"%FC\". Save or "
                  "export its files as UTF-8.");
}

QString whyNotFound(const QString& reference)
{
    return hasEscapedBytes(reference) ? Tr::tr("the file cannot be found, because its name is not written as UTF-8")
                                      : Tr::tr("the file does not exist");
}

QString withoutPrivateFolders(const QString& path)
{
    static const QRegularExpression leavesFolder(R"(\A(/|~[^/]*/|[A-Za-z]+:/)|(\A|/)\.\./)");
    const QString slashed = path.trimmed().replace('\\', '/');
    return slashed.contains(leavesFolder) ? slashed.section('/', -1) : path;
}

} // namespace daub
