#pragma once

#include <QByteArray>
#include <QHash>
#include <QStringList>

namespace daub {

/// An OBJ's text, rewritten so that Assimp reads it correctly. Assimp skips indented lines, and cuts an object's name
/// at its first space, so lines are trimmed and each name is replaced by a token.
class ObjText {
public:
    explicit ObjText(const QByteArray& file);

    QByteArray takeText() { return std::move(m_text); }
    /// What follows each "mtllib".
    const QStringList& libraries() const { return m_libraries; }
    /// The name that `token` stands for. A name that Assimp has made up is returned as it is.
    QString nameOf(const QString& token) const;

private:
    void addStatement(QByteArrayView line);

    QByteArray m_text;
    QStringList m_libraries;
    QStringList m_names;
    QHash<QString, qsizetype> m_numbers; ///< Each name's index in m_names.
};

} // namespace daub
