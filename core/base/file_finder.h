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

    /// The file at `reference` from the model's folder, or else with the longest end of that path. If there is none, it
    /// is the path as written, so that reading it fails with that name.
    QString find(const QString& reference);

    /// As find, but only in the model's folder or below, wherever links lead. Throws if the path leads elsewhere.
    QString findWithin(const QString& reference);

    /// Looks from `origin` as well, which is the folder of the file that names it; from each folder above the model, as
    /// a game's root may be; and last anywhere in the texture folder. Throws if it is nowhere, or is no image.
    QString findTexture(const QString& reference, const QString& origin = {});
    /// The textures that findTexture did not find, without any folders that may be private.
    const QStringList& missingTextures() const { return m_missingTextures; }
    /// The files that it has found.
    const QStringList& foundFiles() const { return m_foundFiles; }

private:
    /// Adds `path` to the found files if it exists, and returns it.
    QString noted(const QString& path);
    /// Empty if there is no such file in any case.
    QString resolve(const QString& folder, const QStringList& steps);
    QString searchTextureFolder(const QStringList& steps);

    QString m_modelFolder;
    QString m_textureFolder;
    std::map<QString, QHash<QString, QString>> m_listings;     ///< Each folder's entries, by their folded names.
    std::optional<QHash<QString, QStringList>> m_textureFiles; ///< Likewise, the paths of all in the texture folder.
    QStringList m_missingTextures;
    QStringList m_foundFiles;
};

} // namespace daub
