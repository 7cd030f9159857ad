#include "core/level/import/obj_text.h"

#include "core/base/error.h"
#include "core/base/foreign_text.h"
#include "core/base/text_lines.h"

#include <algorithm>

namespace daub {

namespace {

constexpr const char* nameToken = "daubName";

} // namespace

ObjText::ObjText(const QByteArray& file)
{
    const QByteArray text = withoutByteOrderMark(file);
    if (text.left(256).count('\0') > 16)
        throw Error(Tr::tr("this is not UTF-8 text; save the file as UTF-8"));
    m_text.reserve(text.size() + 1);
    QByteArray continued;
    forEachLine(text, [&](QByteArrayView line) {
        if (line.endsWith('\\') && !line.startsWith('#'))
            continued.append(line.chopped(1)).append(' ');
        else if (continued.isEmpty())
            addStatement(line);
        else
            addStatement(std::exchange(continued, {}).append(line));
    });
    addStatement(continued);
}

QString ObjText::nameOf(const QString& token) const
{
    return token.startsWith(nameToken) ? m_names.value(token.sliced(qstrlen(nameToken)).toInt(), token) : token;
}

void ObjText::addStatement(QByteArrayView line)
{
    QByteArrayView rest = line;
    const QByteArrayView keyword = takeWord(rest);
    const auto is = [&](QByteArrayView wanted) { return keyword == wanted; };
    if (is("mtllib")) {
        if (const QString names = nameFromBytes(rest).trimmed().remove('"');
            !names.isEmpty() && !m_libraries.contains(names))
            m_libraries << names;
    } else if ((is("o") || is("g") || is("usemtl")) && !rest.trimmed().isEmpty()) {
        const QString name = nameFromBytes(rest).trimmed();
        if (!m_numbers.contains(name)) {
            m_numbers[name] = m_names.size();
            m_names << name;
        }
        m_text.append(keyword).append(' ').append(nameToken).append(QByteArray::number(m_numbers[name])).append('\n');
    } else if (const QByteArrayView data = QByteArrayView(line.begin(), std::ranges::find(line, '#')).trimmed();
               !data.isEmpty()) {
        m_text.append(data).append('\n');
    }
}

} // namespace daub
