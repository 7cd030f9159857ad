#pragma once

#include <QDir>

#include <map>

namespace daub {

/// Finds the files that a model names. Their paths were written on another machine, so they may have the wrong case or
/// the wrong slashes, or start from a folder that does not exist here.
class FileFinder {
public:
    /// `textureFolder` may be empty.
    FileFinder(const QDir& modelFolder, QString textureFolder);

    /// Resolves `reference` from the model's folder, dropping its leading folders one by one until a file matches. If
    /// none does, returns the path as written, so that reading it fails with that name.
    QString find(const QString& reference);

    /// Like find, but the file must lie in the model's folder or below once links are followed. Throws otherwise.
    QString findWithin(const QString& reference);

    /// Like find, but also searches `origin` (the folder of the file that names the texture), each folder above the
    /// model (one may be a game's root) and the whole texture folder. Throws if the file is missing or is no image.
    QString findTexture(const QString& reference, const QString& origin = {});
    /// The textures that findTexture did not find, without any folders that may be private.
    const QStringList& missingTextures() const { return m_missingTextures; }
    /// The paths of all files found so far.
    const QStringList& foundFiles() const { return m_foundFiles; }

private:
    /// Adds `path` to the found files if it exists, and returns it.
    QString noted(const QString& path);
    /// The path that `steps` lead to from `folder`, ignoring letter case. Empty if there is no such file.
    QString resolve(const QString& folder, const QStringList& steps);
    QString searchTextureFolder(const QStringList& steps);

    QString m_modelFolder;
    QString m_textureFolder;
    std::map<QString, QHash<QString, QString>> m_listings;     ///< Each folder's entries, by case-folded name.
    std::optional<QHash<QString, QStringList>> m_textureFiles; ///< The texture folder's files, by case-folded name.
    QStringList m_missingTextures;
    QStringList m_foundFiles;
};

} // namespace daub
